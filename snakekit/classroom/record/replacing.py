"""Which of a student's works counts: the latest, unless the instructor has said no to it."""

from collections.abc import Mapping

from snakekit.classroom.record.entries import Query, Student, Work, digest

Answers = Mapping[str, bool | None]  # by the id of the query

MAX_FILES_NAMED = 3
NAMESAKE = "It came with new students, so it may be from another of this name."


def query_id(work: Work) -> str:
    return "w" + digest(work.id, work.number)[:12]


def is_declined(work: Work, answers: Answers) -> bool:
    return answers.get(query_id(work)) is False


def standing_works(student: Student, answers: Answers) -> list[Work]:
    """Return the work that counts, last, after each that it replaced with nobody's consent."""
    standing: list[Work] = []
    for work in student.works:
        if answers.get(query_id(work)):
            standing = [work]
        elif not standing or not is_declined(work, answers):
            standing.append(work)
    return standing


def counted_work(student: Student, answers: Answers) -> Work | None:
    standing = standing_works(student, answers)
    return standing[-1] if standing else None


def replacement_query(student: Student, new: Work, old: Work, falls: list[str]) -> Query:
    question = f"Should the new {named(new)} replace the earlier {named(old)}?"
    why = f"It takes {', and '.join(falls)}." if falls else NAMESAKE
    return Query(query_id(new), student.label, f"{question} {why}")


def may_be_a_namesakes(student: Student, new: Work, old: Work) -> bool:
    """A bare name among new students, from another place, may be that of another person."""
    is_elsewhere = new.delivery.source != old.delivery.source
    return new.came_with_strangers and is_elsewhere and not student.identity.system


def named(work: Work) -> str:
    files, source = work.delivery.files[:MAX_FILES_NAMED], work.delivery.source
    source = source.replace("../", "")
    return source if files and source.endswith(files[0]) else f"{' and '.join(files)} in {source}"
