"""Pictures of bodies, nodes and lists, drawn from the real objects, even broken ones."""

from dataclasses import dataclass

from snakekit.engine.game import Game
from snakekit.visuals.board import image_tag
from snakekit.visuals.diagrams.scene import Scene


@dataclass(frozen=True, repr=False)
class Picture:
    """A still image and the same in words. It shows itself as the last line of a code cell."""

    svg: str
    description: str

    def __repr__(self) -> str:
        return self.description

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        return {
            "text/html": image_tag(self.svg, self.description),
            "image/svg+xml": self.svg,
            "text/plain": self.description,
        }


def show(*things: object, **named: object) -> Picture:
    """Draw bodies, nodes, lists or deques as they are now. For a game, draw its body.

    Give names, as in `show(a=a, b=b)`, to see what each name refers to.
    """
    if not things and not named:
        raise TypeError("show needs something to draw, as in show(body) or show(a=a, b=b)")
    pairs = [("", thing) for thing in things] + list(named.items())
    pairs = [(name, thing.body if isinstance(thing, Game) else thing) for name, thing in pairs]
    sketch = Scene(pairs).finish()
    return Picture(sketch.svg(), sketch.description())


def structure_svg(thing: object) -> str:
    """Return a picture of how `thing` is stored, as an <svg> element."""
    return show(thing).svg
