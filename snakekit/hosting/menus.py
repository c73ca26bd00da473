"""Putting JupyterLab's own menus in a learner's language, from the language pack for it.

Each way here gives only a default: a choice under Settings > Language wins over it.
"""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import entry_points
from pathlib import Path
from tempfile import TemporaryDirectory

from jupyterlab.commands import get_user_settings_dir

EXTENSION = "@jupyterlab/translation-extension"


def menu_settings(language: str) -> dict[str, dict[str, str]]:
    """Return JupyterLab's settings for a language, or none if no pack for it is installed."""
    for pack in sorted(entry_points(group="jupyterlab.languagepack").names):  # such as "zh_CN"
        if language in (pack, pack.partition("_")[0]):
            return {f"{EXTENSION}:plugin": {"locale": pack}}
    return {}


@contextmanager
def menus_in(language: str) -> Iterator[None]:
    """For a server that starts in this block. The learner's other projects keep their language."""
    with TemporaryDirectory() as config:
        defaults = Path(config, "labconfig", "default_setting_overrides.json")
        defaults.parent.mkdir()
        defaults.write_text(json.dumps(menu_settings(language)), encoding="utf-8")
        others = os.environ.get("JUPYTER_CONFIG_PATH")
        os.environ["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, [config, others]))
        yield


def choose_menus_in(language: str) -> None:
    """For a server that is running, as Binder's is before it sees which link was opened."""
    chosen = Path(get_user_settings_dir(), EXTENSION, "plugin.jupyterlab-settings")
    for settings in menu_settings(language).values():
        if not chosen.exists():
            chosen.parent.mkdir(parents=True, exist_ok=True)
            chosen.write_text(json.dumps(settings), encoding="utf-8")
