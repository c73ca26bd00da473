from base64 import b64decode
from xml.etree import ElementTree

import pytest

from snakekit import LEFT, Board, Game
from snakekit.visuals import look


def drawn(board, tag, **attributes):
    return [
        element
        for element in ElementTree.fromstring(board.svg())
        if element.tag.endswith(tag) and attributes.items() <= element.attrib.items()
    ]


def test_the_picture_has_a_text_alternative():
    board = Board([(1, 1), (2, 1)], 4, 3, food=(0, 2), direction=LEFT, marks=[(0, 1)])
    root = ElementTree.fromstring(board.svg())
    assert root.get("role") == "img"
    assert root.get("aria-label") == (
        "A board 4 wide and 3 high. A snake of length 2, facing left, head first: "
        "(1, 1), (2, 1). Food: (0, 2). Marked: (0, 1)."
    )


def test_a_board_with_no_size_fits_what_is_on_it():
    board = Board([[5, 1]], food=(0, 6))
    assert (board.width, board.height, board.cells) == (7, 8, [(5, 1)])


def test_the_board_of_a_game():
    board = Board.of(Game("levels"))
    assert (board.width, board.height, board.cells[0], board.food) == (20, 10, (3, 0), (10, 5))


def test_text_looks():
    board = Board([(1, 0), (0, 0)], 3, 2, food=(2, 1))
    assert board.text("terminal") == "+------+\n|[][]  |\n|    ##|\n+------+"
    assert board.text("ascii") == "+------+\n|# # . |\n|. . * |\n+------+"
    with pytest.raises(ValueError, match="terminal and ascii"):
        board.text("fancy")


def test_a_cell_just_off_the_board_is_in_view_and_a_far_one_is_only_named():
    board = Board([(-1, 0), (900, 0)], 3, 3)
    left, _, width, _ = map(float, ElementTree.fromstring(board.svg()).get("viewBox").split())
    assert left < -1 and width < 6
    assert ">Far off: (900, 0)<" in board.svg()
    assert "Far off" not in Board([(9, 9)], 3, 3).svg()
    assert "Off the board: (5000, 5000)" in Board([(1, 1), (5000, 5000)]).describe()
    assert "Off the board: (-1, 0), (900, 0)" in board.describe()


def test_food_under_the_head_is_still_seen():
    svg = Board([(1, 1)], 3, 3, food=(1, 1)).svg()
    assert svg.rindex(look.FOOD) > svg.index(look.SKINS[0].head)


def test_parts_that_share_a_cell_are_counted():
    board = Board([(1, 1)] * 3, 3, 3)
    assert [label.text for label in drawn(board, "text", fill=look.PUPIL)] == ["3"]


def test_cells_that_do_not_touch_are_not_joined():
    board = Board([(0, 0), (1, 0), (4, 0), (4, 1)], 5, 2)
    assert len(drawn(board, "path", stroke=look.SKINS[0].body)) == 2


def test_only_small_boards_are_numbered():
    assert len(drawn(Board([], 4, 3), "text", fill=look.FAINT_INK)) == 7
    assert not drawn(Board([], 32, 24), "text")


def test_a_huge_snake_makes_a_small_picture():
    cells = [(x if y % 2 else 99 - x, y) for y in range(100) for x in range(100)]
    board = Board(cells, 100, 100)
    assert len(board.svg()) < 60_000 and len(board.describe()) < 200


def test_it_shows_itself_as_an_image_that_an_untrusted_notebook_keeps():
    board = Board([(0, 0)])
    _, source, _, description, _ = board._repr_html_().split('"')
    assert b64decode(source.split(",")[1]).decode() == board.svg()
    assert description == board.describe()


@pytest.mark.parametrize("cells", [[None], (1, 2), [(1.5, 2)], [(1, 2, 3)], ["ab"]])
def test_what_is_not_a_cell_is_refused(cells):
    with pytest.raises(ValueError, match=r"must be an \(x, y\) cell"):
        Board(cells)


def lightness(colour):
    """WCAG's relative luminance, plus the 0.05 that its contrast ratio adds."""
    channels = [value / 255 for value in bytes.fromhex(colour[1:])]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.05 + sum(c * w for c, w in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


def test_everything_stands_out_by_lightness_alone():
    for colour in (look.FOOD, look.MARK, *look.SKINS[0], *look.SKINS[1]):
        assert lightness(colour) / lightness(look.GROUND[1]) > 4.5
    assert lightness(look.FAINT_INK) / lightness(look.WALL) > 4.5


def test_the_floor_can_be_coloured_and_a_colour_stays_text():
    board = Board([(0, 0)], colours={(4, 1): "brown", (1, 1): '"><b'})
    assert [each.get("d") for each in drawn(board, "path", fill="brown")] == ["M4 1h1v1H4z"]
    assert drawn(board, "path", fill='"><b')
    assert board.width == 6 and "Coloured: (4, 1)" in board.describe()
