"""The `snakekit` command. Each part imports what it needs when it runs, to keep `--help` quick."""

from pathlib import Path

import click

from snakekit.hosting.lessons import RECORD, copy_lessons, shipped_lessons

DEFAULT_FOLDER = "snakekit-lessons"


@click.group()
@click.version_option(package_name="snakekit")
def main() -> None:
    """Learn data structures by building Snake. Begin with: snakekit start"""


@main.command(context_settings={"ignore_unknown_options": True}, options_metavar="")
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED, metavar="[FOLDER] [OPTIONS]")
def start(arguments: tuple[str, ...]) -> None:
    """Open the course in JupyterLab.

    The lessons are copied to FOLDER (./snakekit-lessons unless you name one). A lesson that you
    have changed is never replaced. Options, such as --port 9999, go to JupyterLab.
    """
    from snakekit.hosting.launch import run_lab, split_arguments

    words, options = split_arguments(arguments)
    if len(words) > 1:
        raise click.UsageError(
            f"Name one folder, not {len(words)}: {', '.join(words)}. "
            "If its name has a space, put the name in quotes."
        )
    folder = Path(words[0]).expanduser() if words else default_folder()
    try:
        changes = copy_lessons(shipped_lessons(), folder)
    except OSError as error:
        raise click.ClickException(f"Cannot put the lessons in {folder}: {error}") from error
    click.echo(f"Your lessons are in {folder.resolve()}")
    for heading, names in [
        ("New", changes.added),
        ("Brought up to date", changes.refreshed),
        ("Kept as you left them (for our latest, rename yours and start again)", changes.kept),
    ]:
        if names:
            click.echo(f"{heading}: {', '.join(names)}")
    click.echo("Opening JupyterLab. Leave this window open while you work; Ctrl+C here stops it.")
    run_lab(folder, options)


def default_folder() -> Path:
    """A learner who is already in their lessons wants those, not a fresh set inside them."""
    return Path() if Path(RECORD).exists() else Path(DEFAULT_FOLDER)
