"""The instructor's commands. Each imports its work when it runs, so that `--help` is quick."""

import sys
from pathlib import Path

import click

EXISTING = click.Path(exists=True, path_type=Path)
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
FOLDER = click.Path(file_okay=False, path_type=Path)


@click.command()
@click.argument("items", nargs=-1, required=True, metavar="ITEM[=POINTS]...")
@click.option("--out", type=FOLDER, required=True, help="The folder to write the assignment to.")
@click.option("--title", help="The notebook's title.  [default: the folder's name]")
@click.option("--hints/--no-hints", default=True, help="Whether hint() works for students.")
def assign(items: tuple[str, ...], out: Path, title: str | None, hints: bool) -> None:
    """Write a notebook to hand out.

    An ITEM is an exercise (turn), a lesson (05 or 05-move), or a Python file of your own
    exercises (mine.py, or mine.py:NAME for one of them). Each exercise is worth one point, or
    POINTS.

    \b
    Example: snakekit assign turn wrap=2 07 --out hw1
    """
    from snakekit.classroom.handing_out.assignment import choose
    from snakekit.classroom.handing_out.handout import publish

    assignment = choose(items, out, title, hints)
    notebook = publish(assignment)
    names = ", ".join(assignment.points)
    click.echo(f"{assignment.title}: {names}. Points in all: {assignment.total:g}.")
    click.echo(f"Hand out:  {notebook}")
    program = click.get_current_context().find_root().info_name
    click.echo(f"Then run:  {program} grade {out} SUBMISSIONS --out marks")


@click.command()
@click.argument("assignment", type=EXISTING)
@click.argument("submissions", type=EXISTING)
@click.option("--out", type=FOLDER, default="marks", show_default=True, help="Where results go.")
@click.option("--roster", type=EXISTING_FILE, help="Canvas's gradebook or Moodle's worksheet.")
@click.option("--column", help="The roster's column for these marks, if it is not clear.")
@click.option("--jobs", type=click.IntRange(min=1), help="Cores to use.  [default: all]")
@click.option(
    "--weak-sandbox",
    is_flag=True,
    help="On Linux, confine students' code with an audit hook only, as on macOS and Windows.",
)
def grade(
    assignment: Path,
    submissions: Path,
    out: Path,
    roster: Path | None,
    column: str | None,
    jobs: int | None,
    weak_sandbox: bool,
) -> None:
    """Mark a class, and write the gradebook, feedback and a report.

    ASSIGNMENT is the folder that `assign` wrote. SUBMISSIONS is a folder of files, a folder
    with one folder for each student, or the zip that Canvas, Moodle or Blackboard gives.
    """
    from snakekit.classroom.batch import Batch

    batch = Batch(assignment, submissions, out, roster, column)
    with click.progressbar(
        length=len(batch.submissions), label="Grading", show_pos=True, file=sys.stderr
    ) as bar:
        summary = batch.run(jobs, weak_sandbox, on_marked=lambda: bar.update(1))
    encoding = sys.stdout.encoding  # a redirected Windows console cannot spell every name
    click.echo(summary.encode(encoding, "replace").decode(encoding))


@click.command()
@click.argument("assignment", type=EXISTING)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    default="autograder.zip",
    show_default=True,
    help="The zip to write.",
)
def gradescope(assignment: Path, out: Path) -> None:
    """Export an assignment as a Gradescope autograder."""
    from snakekit.classroom.gradescope import export
    from snakekit.classroom.handing_out.assignment import load

    export(load(assignment), out)
    click.echo(f"Upload {out} under Configure Autograder. It is not for students.")


COMMANDS = [assign, grade, gradescope]
