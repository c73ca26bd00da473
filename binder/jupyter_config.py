from pathlib import Path
from urllib.parse import quote

from snakekit.hosting.lessons import first_lesson

c = get_config()  # noqa: F821 (Jupyter provides it)

# Open on the first lesson even when the link names no notebook. The server starts at the top.
first = quote(first_lesson(Path("lessons")))
c.LabApp.default_url = c.JupyterNotebookApp.default_url = f"/lab/tree/lessons/{first}"
# Keep the learner's work in their browser.
c.ServerApp.jpserver_extensions = {"snakekit.hosting.keeping": True}
