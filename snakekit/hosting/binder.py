"""binder/postBuild runs this at the top of a repository, to make lessons/ follow its course.

One image serves every link, so each other language gets a folder too, such as lessons-zh/.
"""

from pathlib import Path

from snakekit.classroom.errors import Refused
from snakekit.exercises.catalog import shipped_lessons
from snakekit.exercises.outline import OUTLINE, BadOutline
from snakekit.hosting.lessons import copy_lessons
from snakekit.hosting.links import folder_for
from snakekit.hosting.own_course import find_course, lessons_for, usual_language
from snakekit.hosting.setting_up import set_up
from snakekit.language.catalog import languages

WHAT_TO_COMMIT = (
    "Learners can read all of this repository. If the course has lessons of your own, keep them "
    f"and course.toml elsewhere, and commit the {OUTLINE} that `snakekit lessons` writes."
)


def follow_course(repository: Path) -> None:
    course, shipped = find_course(repository), shipped_lessons()
    usual = usual_language(course)
    with lessons_for(course, shipped, repository):  # refuses solutions anywhere in the repository
        copy_lessons(shipped, repository / "lessons")  # notes them as untouched
    for language in languages():
        set_up(repository / folder_for(language, usual), shipped, course, language)


if __name__ == "__main__":
    try:
        follow_course(Path())
    except (Refused, BadOutline) as error:
        raise SystemExit(f"{error}\n{WHAT_TO_COMMIT}") from error
