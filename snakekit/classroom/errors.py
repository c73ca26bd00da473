"""The two ways in which input can be wrong: one stops the command, and one does not."""

import click


class Refused(click.ClickException):
    """Something that the instructor must put right. The command ends with this message."""

    def _render_traceback_(self) -> list[str]:
        """A notebook shows this in place of a traceback, which would be all our own lines."""
        return [self.message]


class Unreadable(Exception):
    """One student's file cannot be marked. The message becomes their note."""
