"""A written question as HTML, so that it reads as it did in the handout."""

from functools import cache

from markupsafe import Markup, escape


@cache
def question_html(text: str) -> Markup:
    """The pages run no script, so a formula is shown as its source. Raw HTML is escaped."""
    import mistune  # most assignments have no written question

    renderer = mistune.HTMLRenderer(escape=True)
    markdown = mistune.create_markdown(renderer=renderer, plugins=["table", "math"])
    renderer.register("inline_math", lambda _, formula: f"<code>{escape(formula)}</code>")
    renderer.register("block_math", lambda _, formula: f"<pre>{escape(formula)}</pre>")
    return Markup(markdown(text))
