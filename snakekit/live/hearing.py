"""A widget with a script of its own, which hears Python however slowly its page has loaded."""

from pathlib import Path
from uuid import uuid4

from anywidget import AnyWidget
from traitlets import Unicode


class HearingWidget(AnyWidget):
    """Its script, from `script_of`, must call `keepHearing(model)` in each view."""

    own_id = Unicode().tag(sync=True)  # anywidget does not tell a script its model's id

    def __init__(self, **traits: object) -> None:
        own_id = uuid4().hex
        super().__init__(model_id=own_id, own_id=own_id, **traits)


def script_of(*names: str) -> str:
    """Return one module, made of `keepHearing` and these files."""
    files = [Path(__file__).with_name(name) for name in ("hearing.js", *names)]
    return "".join(file.read_text(encoding="utf-8") for file in files)
