"""The instructor's commands. Each imports its work when it runs, so that `--help` is quick."""

import sys
from pathlib import Path
from typing import Any

import click

from snakekit.language.catalog import ENGLISH, language_named

EXISTING = click.Path(exists=True, path_type=Path)
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)
NEW_FILE = click.Path(dir_okay=False, path_type=Path)
WEAK_SANDBOX = click.option(
    "--weak-sandbox",
    is_flag=True,
    help="Run students' code behind Python's audit hook only, where the system cannot confine it.",
)


def known_language(_context: object, _parameter: object, name: str | None) -> str | None:
    try:
        return None if name is None else language_named(name)
    except LookupError as error:
        raise click.BadParameter(str(error)) from error


def known_languages(context: object, parameter: object, names: tuple[str, ...]) -> tuple[Any, ...]:
    return tuple(known_language(context, parameter, name) for name in names)


LANGUAGE = click.option(
    "--language",
    metavar="CODE",
    callback=known_language,
    help="The language that learners read, such as zh or ru.",
)


@click.command()
@click.argument("items", nargs=-1, required=True, metavar="ITEM[=POINTS]...")
@click.option("--out", type=FOLDER, required=True, help="The folder to write the assignment to.")
@click.option("--title", help="The notebook's title.  [default: the folder's name]")
@click.option("--hints/--no-hints", default=True, help="Whether hint() works for students.")
@click.option(
    "--language",
    "languages",
    metavar="CODE",
    callback=known_languages,
    multiple=True,
    help="The notebook's language, such as zh or ru. Repeat it for one in each.",
)
def assign(
    items: tuple[str, ...], out: Path, title: str | None, hints: bool, languages: tuple[str, ...]
) -> None:
    """Write a notebook to hand out.

    An ITEM is an exercise (turn), a lesson (05 or 05-move), a Python file of your own
    exercises (mine.py, or mine.py:NAME for one of them), a unittest or pytest file with its
    solution beside it (stack_test.py), a lesson of your own (mine.ipynb), a written question
    (why.md), or a tournament (pilot). Each exercise or question is worth one point, or POINTS.

    \b
    Example: snakekit assign turn wrap=2 07 --out hw1
    """
    from snakekit.classroom.handing_out.choosing import choose
    from snakekit.classroom.handing_out.handout import publish

    languages = languages or (default_language(),)
    assignment = choose(items, out, title, hints, languages[0])
    notebooks = publish(assignment, languages)
    names = ", ".join([*assignment.points, *(each.name for each in assignment.written)])
    click.echo(f"{assignment.title}: {names}. Points in all: {assignment.total:g}.")
    for notebook in notebooks:
        click.echo(f"Hand out:  {notebook}")
    program = click.get_current_context().find_root().info_name
    click.echo(f"Then run:  {program} grade {out} SUBMISSIONS --out {out}-marks")


def default_language() -> str:
    """Return that of the course.toml in the current folder, or else English."""
    from snakekit.classroom.course_file import COURSE, read_course

    file = Path(COURSE)
    return (read_course(file).language if file.is_file() else None) or ENGLISH


@click.command()
@click.argument("items", nargs=-1, metavar="[ITEM[=POINTS]]...")
@click.option("--out", type=FOLDER, required=True, help="The folder to write the exam to.")
@click.option("--roster", type=EXISTING_FILE, help="Canvas's, Moodle's, or a list of names.")
@click.option("--copies", type=click.IntRange(min=0), help="How many papers to have with no name.")
@click.option(
    "--questions",
    type=click.IntRange(min=1),
    help="How many each paper has, with the written ones.  [default: one of each kind]",
)
@click.option("--title", help="The papers' title.  [default: the folder's name]")
@LANGUAGE
def exam(language: str | None, **given: Any) -> None:
    """Write an exam to print, with other numbers for each student.

    An ITEM is a lesson (19), an exercise (heap_push), a Python file of your own exercises
    (mine.py), or a written question (why.md). Each question from it is worth one point, or POINTS.
    Run it again with a longer roster, and no ITEM, to add papers. None that was made changes.

    \b
    Example: snakekit exam 16 18 19 --roster class.csv --out midterm
    """
    from snakekit.classroom.exam.making import Request, make

    request = Request(**given)
    for line in make(request, language=language or default_language()):
        click.echo(line)
    program, out = click.get_current_context().find_root().info_name, request.out
    click.echo(f"Then run:  {program} grade {out} --out {out}-marks")


def known_encoding(_context: object, _parameter: object, name: str | None) -> str | None:
    try:
        b"name".decode(name or "ascii", "replace")
    except LookupError as error:
        raise click.BadParameter("Name an encoding, such as gbk, cp866 or cp932.") from error
    return name


@click.command()
@click.argument("assignment", type=EXISTING)
@click.argument("submissions", type=EXISTING, required=False)
@click.option("--out", type=FOLDER, default="marks", show_default=True, help="Where results go.")
@click.option("--roster", type=EXISTING_FILE, help="Canvas's, Moodle's, or a list with sections.")
@click.option("--column", help="The roster's column for these marks, if it is not clear.")
@click.option("--student", metavar="NAME", help="Take all of SUBMISSIONS as this student's.")
@click.option("--forget", metavar="NAME", multiple=True, help="Remove a student from the marks.")
@click.option("--again", is_flag=True, help="Run every answer again, on the files as given.")
@click.option(
    "--zip-names",
    metavar="ENCODING",
    callback=known_encoding,
    help="How the zip's names are encoded, if they come out wrong.",
)
@click.option("--jobs", type=click.IntRange(min=1), help="Cores to use.  [default: all]")
@WEAK_SANDBOX
def grade(**given: Any) -> None:
    """Mark a class, and write the gradebook, feedback and a report.

    ASSIGNMENT is the folder that `assign` wrote. SUBMISSIONS is a file, a folder of files, a
    folder with one folder for each student, or the zip that Canvas, Moodle or Blackboard gives.
    Students who were marked before are kept. With no SUBMISSIONS, only your changes are taken.

    For an exam, give only the folder that `exam` wrote. Its answers.csv is read.
    """
    from snakekit.classroom.exam.folder import exam_folder
    from snakekit.classroom.grading import Grading
    from snakekit.classroom.intake import Options
    from snakekit.classroom.record.store import Record
    from snakekit.classroom.views.publishing import publish
    from snakekit.classroom.views.summary import summary

    options = Options(**given)
    with Record(options.out, create=True) as record:
        if folder := exam_folder(options.assignment):
            from snakekit.classroom.exam.entering import enter_exam

            news = enter_exam(record, folder, options)
        else:
            grading = Grading(record, options)
            if count := len(grading.to_mark):
                bar: Any = click.progressbar(
                    length=count, label="Grading", show_pos=True, file=sys.stderr
                )
                with bar:
                    grading.mark(on_marked=bar.update)
            news = grading.news
        click.echo(summary(options.out, publish(record), news))


@click.command()
@click.argument("folders", nargs=-1, metavar="[FOLDER[=WEIGHT]]...")
@click.option("--course", type=EXISTING_FILE, help="Its groups of marks.  [default: course.toml]")
@click.option("--drop", type=click.IntRange(min=0), default=0, help="How many lowest to drop.")
@click.option(
    "--drop-from",
    metavar="FOLDER",
    multiple=True,
    help="A folder whose mark may be dropped.  [default: those of the lightest weight]",
)
@click.option(
    "--below",
    type=click.FloatRange(0, 100),
    help="A total below this percentage is falling behind.  [default: 60]",
)
@click.option("--out", type=FOLDER, default="term", show_default=True, help="Where results go.")
def term(
    folders: tuple[str, ...],
    course: Path | None,
    drop: int,
    drop_from: tuple[str, ...],
    below: float | None,
    out: Path,
) -> None:
    """Add up several marks folders, and show who is falling behind.

    With no FOLDER, it follows the groups in course.toml. Or name the folders as one group, in the
    order of the term. Each has a weight of 1, or WEIGHT.

    \b
    Example: snakekit term hw1-marks hw2-marks exam-marks=3 --drop 1
    """
    from snakekit.classroom.course_file import plan_in
    from snakekit.classroom.term.plan import Plan, group_of
    from snakekit.classroom.term.term import Term

    if folders and course:
        raise click.UsageError("Name the folders or give --course, not both.")
    if folders:
        plan = Plan([group_of(folders, drop, drop_from, Path(), spelling=as_option)])
    elif drop or drop_from:
        raise click.UsageError("Name the folders, or put `drop` in a group of course.toml.")
    else:
        plan = plan_in(course)
    if below is not None:
        plan = plan._replace(below=below)
    made = Term(plan, out, may_be_unfinished=not folders)
    written, unclear = made.write(), sum(bool(each.concerns) for each in made.students)
    click.echo(
        f"Students: {len(made.students)}. Falling behind: {len(made.behind)}. Need you: {unclear}."
    )
    for rule in made.rules():
        click.echo(rule)
    if made.to_come:
        click.echo(f"Left out, as there is no such folder yet: {', '.join(made.to_come)}.")
    if waiting := sum(query.answer is None for query in made.queries):
        click.echo(f"Names to confirm: {waiting}. Answer in {written[-1]}, and run this again.")
    for path in written:
        click.echo(f"Wrote {path}")


def as_option(setting: str) -> str:
    return "--" + setting.replace("_", "-")


@click.command()
@click.argument("assignment", type=EXISTING)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    default="autograder.zip",
    show_default=True,
    help="The zip to write.",
)
@WEAK_SANDBOX
def gradescope(assignment: Path, out: Path, weak_sandbox: bool) -> None:
    """Export an assignment as a Gradescope autograder."""
    from snakekit.classroom.gradescope import export
    from snakekit.classroom.handing_out.assignment import load

    export(load(assignment), out, weak_sandbox)
    click.echo(f"Upload {out} under Configure Autograder. It is not for students.")
    if not weak_sandbox:
        click.echo("Try Test Autograder. If it cannot confine code, export with --weak-sandbox.")


@click.command()
@click.argument("items", nargs=-1, metavar="[ITEM]...")
@click.option("--out", type=NEW_FILE, default="gallery.html", show_default=True)
def gallery(items: tuple[str, ...], out: Path) -> None:
    """Show each known mistake as a student sees it.

    An ITEM is an exercise, a lesson, a Python file or a lesson of your own, or an assignment's
    folder. With none, it is the course.
    """
    from snakekit.classroom.gallery import write_gallery

    write_gallery(items, out)
    click.echo(f"Open {out} in a browser.")


COMMANDS = [assign, exam, gallery, grade, term, gradescope]
