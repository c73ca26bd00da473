"""A list of the class that an instructor made: who is in which section. No marks go into it."""

from snakekit.classroom.collecting.file_names import CANVAS, Identity
from snakekit.classroom.collecting.people import Person, Roster, require_whole_ids
from snakekit.classroom.errors import Refused
from snakekit.classroom.tables import Table, folded

PLAIN = "roster"
SECTIONS = ("section", "group")
NAMES = ("name", "full name", "student", "student name")
FIRST_NAMES, LAST_NAMES = ("first name", "firstname"), ("last name", "lastname", "surname")
IDS = (
    *("login", "username", "user name"),
    *("id", "student id", "id number", "student number"),
    *("email", "e-mail", "email address"),
)


def is_plain(header: list[str]) -> bool:
    return names_people(header) and any(folded(title) in SECTIONS for title in header)


def names_people(header: list[str]) -> bool:
    return any(folded(title) in (*NAMES, *LAST_NAMES, *IDS) for title in header)


def is_plain_title(title: str) -> bool:
    return folded(title) in (*SECTIONS, *NAMES, *FIRST_NAMES, *LAST_NAMES, *IDS)


class PlainRoster(Roster):
    system = PLAIN

    def __init__(self, table: Table) -> None:
        whole_name = table.columns(NAMES)[:1]
        names = whole_name or table.columns([*FIRST_NAMES, *LAST_NAMES])
        ids, sections = table.columns(IDS), table.columns(SECTIONS)
        people = []
        for line, row in table.rows.items():
            name = " ".join(row[column] for column in names if row[column])
            logins = [row[column] for column in ids if row[column]]
            require_whole_ids(logins, table.place(line))
            if not any(map(str.isalnum, "".join([name, *logins]))):
                raise Refused(f"{table.place(line)} has no name and no id.")
            section = row[sections[0]] if sections else ""
            people.append(Person(line, [*logins, name][0], name, logins, section))
        if not people:
            raise Refused(f"{table.path} lists no students.")
        super().__init__(table, people)

    def identity_of(self, person: Person) -> Identity:
        if person.name and person.logins:
            return Identity(person.name, PLAIN, person.id)
        return Identity(person.id, PLAIN)

    def people_of(self, owner: Identity) -> list[Person]:
        """Any system's files can go with this list, by a name or an id that both have."""
        if owner.system == PLAIN:
            person = self.by_id.get(owner.id or owner.name)
            return [person] if person else []
        by_canvas_id = super().people_of(Identity(owner.id)) if owner.system == CANVAS else []
        return by_canvas_id or super().people_of(owner)

    @property
    def column_title(self) -> None:
        return None

    def advice(self) -> list[str]:
        return []
