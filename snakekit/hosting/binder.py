"""binder/postBuild runs this at the top of a repository, to make lessons/ follow its course."""

from pathlib import Path

from snakekit.classroom.errors import Refused
from snakekit.exercises.catalog import shipped_lessons
from snakekit.exercises.outline import OUTLINE, BadOutline
from snakekit.hosting.lessons import adopt_outline, copy_lessons
from snakekit.hosting.own_course import find_course, lessons_for

WHAT_TO_COMMIT = (
    "Learners can read all of this repository. If the course has lessons of your own, keep them "
    f"and course.toml elsewhere, and commit the {OUTLINE} that `snakekit lessons` writes."
)


def follow_course(repository: Path) -> None:
    if course := find_course(repository):
        with lessons_for(course, shipped_lessons(), repository) as source:
            copy_lessons(shipped_lessons(), repository / "lessons")  # notes them as untouched
            copy_lessons(source, repository / "lessons")
            adopt_outline(source, repository / "lessons")


if __name__ == "__main__":
    try:
        follow_course(Path())
    except (Refused, BadOutline) as error:
        raise SystemExit(f"{error}\n{WHAT_TO_COMMIT}") from error
