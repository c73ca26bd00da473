"""The error for a game that cannot be set up as it was asked for."""


class BadOption(ValueError, TypeError):
    """An option or a part has a wrong name, type or value. The message says which."""

    def _render_traceback_(self) -> list[str]:
        """A notebook shows this in place of a traceback, which would be all our own lines."""
        return [str(self)]
