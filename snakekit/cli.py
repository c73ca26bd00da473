"""The `snakekit` command. Each part imports what it needs when it runs, to keep `--help` quick."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from snakekit.classroom.commands import COMMANDS, EXISTING_FILE, FOLDER, LANGUAGE
from snakekit.exercises.catalog import shipped_lessons
from snakekit.exercises.outline import OUTLINE, BadOutline
from snakekit.hosting import links as link_maker
from snakekit.hosting.lessons import RECORD
from snakekit.language.catalog import ENGLISH
from snakekit.language.choice import speak

DEFAULT_FOLDER = "snakekit-lessons"
COURSE = click.option(
    "--course",
    type=EXISTING_FILE,
    help=f"A course.toml, or a {OUTLINE}.  [default: the one in this folder, if any]",
)
PULLED_AS_IT_IS = (
    "With --hub or --environment, learners get the repository's files as they are. So write the "
    "course into it with `snakekit lessons REPOSITORY/{folder}{option}`, and commit that folder."
)


@click.group(commands=COMMANDS)
@click.version_option(package_name="snakekit")
def main() -> None:
    """Learn data structures by building Snake. Begin with: snakekit start"""
    speak(ENGLISH)  # even in a learner's folder. Only what is made for learners is translated.
    if isinstance(sys.stdout, io.TextIOWrapper):  # a name that the terminal cannot show is no error
        sys.stdout.reconfigure(errors="replace")


@main.command(context_settings={"ignore_unknown_options": True}, options_metavar="")
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED, metavar="[FOLDER] [OPTIONS]")
@COURSE
@LANGUAGE
def start(arguments: tuple[str, ...], course: Path | None, language: str | None) -> None:
    """Open the course in JupyterLab.

    The lessons are copied to FOLDER (./snakekit-lessons unless you name one). A lesson that you
    have changed is never replaced. The folder keeps its language until you choose another. Other
    options, such as --port 9999, go to JupyterLab.
    """
    from snakekit.hosting.launch import run_lab, split_arguments

    words, options = split_arguments(arguments)
    if len(words) > 1:
        raise click.UsageError(
            f"Name one folder, not {len(words)}: {', '.join(words)}. "
            "If its name has a space, put the name in quotes."
        )
    folder = Path(words[0]).expanduser() if words else default_folder()
    put_lessons_in(folder, course, language)
    click.echo("Opening JupyterLab. Leave this window open while you work; Ctrl+C here stops it.")
    run_lab(folder, options)


@main.command()
@click.argument("folder", required=False, type=FOLDER)
@COURSE
@LANGUAGE
def lessons(folder: Path | None, course: Path | None, language: str | None) -> None:
    """Write the lessons as learners get them, without opening them.

    They go in FOLDER (./snakekit-lessons unless you name one), as with `start`.
    """
    folder = folder or default_folder()
    put_lessons_in(folder, course, language)
    if (folder / OUTLINE).exists():
        click.echo(f"Hand out:  {folder / OUTLINE}")
        click.echo("A learner puts it in the folder where they run `snakekit start`.")


def put_lessons_in(folder: Path, course: Path | None, language: str | None) -> None:
    from snakekit.hosting.own_course import find_course
    from snakekit.hosting.setting_up import language_for, set_up

    course = course or find_course(Path(), folder)
    try:
        with explaining_outlines():
            language = language or language_for(folder, course)
            changes, removed, switched = set_up(folder, shipped_lessons(), course, language)
    except OSError as error:
        raise click.ClickException(f"Cannot put the lessons in {folder}: {error}") from error
    click.echo(f"Your lessons are in {folder.resolve()}")
    if language:
        click.echo(f"Their language is {language}")
    if course:
        click.echo(f"They follow {course}")
    for heading, names in [
        ("New", changes.added),
        ("Brought up to date", changes.refreshed),
        ("Put in the new language, but for the cells that you changed", switched),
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
@LANGUAGE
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
    language: str | None,
    branch: str | None,
    hub: str | None,
    environment: str | None,
    binder: str,
) -> None:
    """Make Binder and JupyterHub links to a fork or an assignment."""
    from snakekit.hosting.own_course import find_course, first_notebook, usual_language

    if notebook and language:
        raise click.UsageError("A notebook has its own language. Give --notebook or --language.")
    course = None if notebook else course or find_course(Path())
    with explaining_outlines():
        usual = usual_language(course)
        folder = link_maker.folder_for(language or usual, usual)
        notebook = notebook or f"{folder}/{first_notebook(course)}"
    try:
        link = link_maker.binder_link(repository, notebook, branch, environment, binder)
        lines = [f"Binder: {link}"]
        if second := link_maker.second_link(link):
            lines.append(f"Second: {second}")
            lines.append("        Only for when the first is down. It may not find the kept work.")
        lines.append(f"Badge:  {link_maker.badge(link)}")
        if hub:
            lines.append(f"Hub:    {link_maker.hub_link(hub, repository, notebook, branch)}")
        if (course or folder != "lessons") and (hub or environment):
            option = f" --language {language}" if language else ""
            lines.append(PULLED_AS_IT_IS.format(folder=folder, option=option))
    except link_maker.LinkError as error:
        raise click.ClickException(str(error)) from error
    click.echo("\n".join(lines))


@main.command()
@click.argument("folder", default="snakekit-site", type=click.Path(file_okay=False, path_type=Path))
@COURSE
@LANGUAGE
def site(folder: Path, course: Path | None, language: str | None) -> None:
    """Build the course as a website that needs no server.

    The site goes in FOLDER (./snakekit-site unless you name one). Any static host can serve it.
    """
    from snakekit.hosting.own_course import find_course, lessons_for, usual_language
    from snakekit.hosting.site import SiteError, build_site

    course = course or find_course(Path())
    try:
        with explaining_outlines():
            language = language or usual_language(course)
            with lessons_for(course, shipped_lessons(), folder, language) as source:
                build_site(source, folder, language)
    except (SiteError, OSError) as error:
        raise click.ClickException(str(error)) from error
    click.echo(f"The site is in {folder}. To try it, run this and open http://localhost:8000")
    click.echo(f'  python -m http.server --bind 127.0.0.1 --directory "{folder}"')


def default_folder() -> Path:
    """A learner who is already in their lessons wants those, not a fresh set inside them."""
    return Path() if Path(RECORD).exists() else Path(DEFAULT_FOLDER)
