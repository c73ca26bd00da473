c = get_config()  # noqa: F821 (Jupyter provides it)

# Open on the first lesson even when the link names no notebook.
c.LabApp.default_url = c.JupyterNotebookApp.default_url = "/lab/tree/lessons/00-play.ipynb"
# Keep the learner's work in their browser.
c.ServerApp.jpserver_extensions = {"snakekit.hosting.keeping": True}
