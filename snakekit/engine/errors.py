"""The error for a game that cannot be set up as it was asked for."""

from snakekit.language.retelling import retold


class BadOption(ValueError, TypeError):
    """An option or a part has a wrong name, type or value. The message says which.

    It may be raised under a check, so its words are `recorded`, and translated when they are shown.
    """

    def _render_traceback_(self) -> list[str]:
        """A notebook shows this in place of a traceback, which would be all our own lines."""
        return [retold(str(self))]
