"""Whose a paper is, on a roster that may be newer than the paper, or from another system."""

from snakekit.classroom.collecting.file_names import CANVAS, Identity
from snakekit.classroom.collecting.people import Person, Roster
from snakekit.classroom.exam.folder import Paper


def person_for(paper: Paper, roster: Roster) -> Person | None:
    """An id decides. A name does only where there are no two ids to tell namesakes apart."""
    owner = paper.owner
    if owner is None:
        return None
    is_same_system = owner.system == roster.system
    if is_same_system and (people := roster.people_of(owner)):
        return people[0]
    ids = [*paper.logins, owner.id] if owner.system == CANVAS else paper.logins
    for id in ids:
        if people := roster.people_of(Identity(id)):
            return people[0]
    people = roster.people_of(Identity(owner.name))
    if not people or (is_same_system and owner.id and roster.identity_of(people[0]).id):
        return None
    return people[0]
