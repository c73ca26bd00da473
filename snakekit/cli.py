"""The `snakekit` command. Each part imports what it needs when it runs, to keep `--help` quick."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from snakekit.classroom.commands import COMMANDS, EXISTING_FILE, FOLDER
from snakekit.exercises.catalog import shipped_lessons
from snakekit.exercises.outline import OUTLINE, BadOutline
from snakekit.hosting import links as link_maker
from snakekit.hosting.lessons import RECORD, adopt_outline, copy_lessons

DEFAULT_FOLDER = "snakekit-lessons"
COURSE = click.option(
    "--course",
    type=EXISTING_FILE,
    help=f"A course.toml, or a {OUTLINE}.  [default: the one in this folder, if any]",
)
PULLED_AS_IT_IS = (
    "With --hub or --environment, learners get the repository's files as they are. So write the "
    "course into it with `snakekit lessons REPOSITORY/lessons`, and commit that folder."
)


@click.group(commands=COMMANDS)
@click.version_option(package_name="snakekit")
def main() -> None:
    """Learn data structures by building Snake. Begin with: snakekit start"""
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name that the terminal cannot show is no error
        sys.stdout.reconfigure(errors="replace")


@main.command(context_settings={"ignore_unknown_options": True}, options_metavar="")
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED, metavar="[FOLDER] [OPTIONS]")
@COURSE
def start(arguments: tuple[str, ...], course: Path | None) -> None:
    """Open the course in JupyterLab.

    The lessons are copied to FOLDER (./snakekit-lessons unless you name one). A lesson that you
    have changed is never replaced. Other options, such as --port 9999, go to JupyterLab.
    """
    from snakekit.hosting.launch import run_lab, split_arguments

    words, options = split_arguments(arguments)
    if len(words) > 1:
        raise click.UsageError(
            f"Name one folder, not {len(words)}: {', '.join(words)}. "
            "If its name has a space, put the name in quotes."
        )
    folder = Path(words[0]).expanduser() if words else default_folder()
    put_lessons_in(folder, course)
    click.echo("Opening JupyterLab. Leave this window open while you work; Ctrl+C here stops it.")
    run_lab(folder, options)


@main.command()
@click.argument("folder", required=False, type=FOLDER)
@COURSE
def lessons(folder: Path | None, course: Path | None) -> None:
    """Write the lessons as learners get them, without opening them.

    They go in FOLDER (./snakekit-lessons unless you name one), as with `start`.
    """
    folder = folder or default_folder()
    put_lessons_in(folder, course)
    if (folder / OUTLINE).exists():
        click.echo(f"Hand out:  {folder / OUTLINE}")
        click.echo("A learner puts it in the folder where they run `snakekit start`.")


def put_lessons_in(folder: Path, course: Path | None) -> None:
    from snakekit.hosting.own_course import find_course, lessons_for

    course = course or find_course(Path(), folder)
    try:
        with explaining_outlines(), lessons_for(course, shipped_lessons(), folder) as source:
            changes = copy_lessons(source, folder)
            removed = adopt_outline(source, folder)
    except OSError as error:
        raise click.ClickException(f"Cannot put the lessons in {folder}: {error}") from error
    click.echo(f"Your lessons are in {folder.resolve()}")
    if course:
        click.echo(f"They follow {course}")
    for heading, names in [
        ("New", changes.added),
        ("Brought up to date", changes.refreshed),
        ("Kept as you left them (for our latest, rename yours and start again)", changes.kept),
        ("Removed, as they are not in the course and you had not begun them", removed),
    ]:
        if names:
            click.echo(f"{heading}: {', '.join(names)}")


@contextmanager
def explaining_outlines() -> Iterator[None]:
    try:
        yield
    except BadOutline as error:
        raise click.ClickException(str(error)) from error


@main.command()
@click.argument("folder", required=False, type=click.Path(exists=True, file_okay=False))
def doctor(folder: str | None) -> None:
    """Find out why the game does not show.

    FOLDER is where your lessons are, if you named one to `snakekit start`.
    """
    from snakekit.hosting.doctor import examine

    lessons = Path(folder or default_folder())
    findings = list(examine(lessons if lessons.is_dir() else Path()))
    for fact, remedy in findings:
        click.echo(f"PROBLEM  {fact}\n         {remedy}" if remedy else f"ok       {fact}")
    if any(finding.remedy for finding in findings):
        raise SystemExit(1)
    click.echo("No problem found. Restart JupyterLab, reload the page and run the code cell again.")


@main.command()
@click.argument("repository", default=link_maker.REPOSITORY)
@click.option(
    "--notebook",
    help="What to open: its path in the repository.  [default: the first lesson, in lessons/]",
)
@COURSE
@click.option("--branch", help="The branch, if not the repository's default one.")
@click.option("--hub", metavar="URL", help="Your JupyterHub, for an nbgitpuller link.")
@click.option(
    "--environment",
    metavar="URL",
    help="A snakekit repository for Binder to build, if REPOSITORY has only notebooks.",
)
@click.option(
    "--binder",
    metavar="URL",
    default=link_maker.BINDER,
    show_default=True,
    help="The Binder to launch on. A browser keeps work apart for each host.",
)
def links(
    repository: str,
    notebook: str | None,
    course: Path | None,
    branch: str | None,
    hub: str | None,
    environment: str | None,
    binder: str,
) -> None:
    """Make Binder and JupyterHub links to a fork or an assignment."""
    from snakekit.hosting.own_course import find_course, first_notebook

    course = None if notebook else course or find_course(Path())
    if course:
        with explaining_outlines():
            notebook = f"lessons/{first_notebook(course)}"
    notebook = notebook or link_maker.FIRST_NOTEBOOK
    try:
        link = link_maker.binder_link(repository, notebook, branch, environment, binder)
        lines = [f"Binder: {link}"]
        if second := link_maker.second_link(link):
            lines.append(f"Second: {second}")
            lines.append("        Only for when the first is down. It may not find the kept work.")
        lines.append(f"Badge:  {link_maker.badge(link)}")
        if hub:
            lines.append(f"Hub:    {link_maker.hub_link(hub, repository, notebook, branch)}")
        if course and (hub or environment):
            lines.append(PULLED_AS_IT_IS)
    except link_maker.LinkError as error:
        raise click.ClickException(str(error)) from error
    click.echo("\n".join(lines))


@main.command()
@click.argument("folder", default="snakekit-site", type=click.Path(file_okay=False, path_type=Path))
@COURSE
def site(folder: Path, course: Path | None) -> None:
    """Build the course as a website that needs no server.

    The site goes in FOLDER (./snakekit-site unless you name one). Any static host can serve it.
    """
    from snakekit.hosting.own_course import find_course, lessons_for
    from snakekit.hosting.site import SiteError, build_site

    course = course or find_course(Path())
    try:
        with explaining_outlines(), lessons_for(course, shipped_lessons(), folder) as source:
            build_site(source, folder)
    except (SiteError, OSError) as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"The site is in {folder}. To try it, run this and open http://localhost:8000")
    click.echo(f'  python -m http.server --bind 127.0.0.1 --directory "{folder}"')


def default_folder() -> Path:
    """A learner who is already in their lessons wants those, not a fresh set inside them."""
    return Path() if Path(RECORD).exists() else Path(DEFAULT_FOLDER)
