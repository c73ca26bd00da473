"""Run JupyterLab on a folder of lessons."""

import os
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from jupyter_server import serverapp
from jupyterlab.labapp import LabApp

from snakekit.hosting.lessons import first_lesson
from snakekit.hosting.menus import menus_in
from snakekit.language.choice import language_round

FLAGS = {*LabApp.flags, *serverapp.flags, "help-all", "version"}  # options that take no value


def split_arguments(arguments: Sequence[str]) -> tuple[list[str], list[str]]:
    """Return the plain words, and JupyterLab's options with their values."""
    words, options = [], []
    value_is_next = False
    for argument in arguments:
        if value_is_next or argument.startswith("-"):
            options.append(argument)
        else:
            words.append(argument)
        is_option = argument.startswith("-") and not value_is_next
        value_is_next = is_option and "=" not in argument and argument.lstrip("-") not in FLAGS
    return words, options


def run_lab(folder: Path, options: Sequence[str]) -> None:
    """Serve `folder` and open the first lesson. Returns when the server is shut down."""
    # Otherwise a "python3" kernel that another project left in the home folder may hide ours.
    os.environ.setdefault("JUPYTER_PREFER_ENV_PATH", "1")
    os.chdir(folder)
    with menus_in(language_round(Path())):
        LabApp.launch_instance(
            [
                f"--ServerApp.root_dir={Path.cwd()}",  # wins over a folder in the user's settings
                f"--LabApp.default_url=/lab/tree/{quote(first_lesson(Path()))}",
                "--allow-root",
                *options,
            ]
        )
