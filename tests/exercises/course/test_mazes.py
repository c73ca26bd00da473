from random import Random

import pytest

from snakekit import (
    DOWN,
    LEFT,
    RIGHT,
    UP,
    CoinMaze,
    Game,
    LockedMaze,
    Maze,
    direction_to,
    drawn_as,
    race_mazes,
    show,
    show_maze,
    show_regions,
    show_steps,
)
from snakekit.engine.rules import next_head
from snakekit.exercises.course.mazes import races
from snakekit.exercises.course.mazes.game import GAME_TICKS, KEY_POINTS
from snakekit.exercises.course.mazes.grid import Grid
from snakekit.exercises.course.mazes.pictures import WALL, root_of
from snakekit.exercises.course.mazes.solutions import DisjointSets, make_graph, steps_from
from snakekit.visuals.diagrams.sketch import MARGIN, WIDTH
from tests.exercises.notebook import Notebook, checked, sources_of


def new_game(mode, seed=1, width=20, height=14):
    return Game(width=width, height=height, seed=seed, mode=mode)


def ready(mode, seed=1, **size):
    """Return a game whose maze is built, and whose snake is about to move."""
    game = new_game(mode, seed, **size)
    mode.on_key(game, "f")
    while mode.wait:
        game.step()
    return game


def open_beside(cell, mode):
    cells = [next_head(cell, way) for way in (UP, DOWN, LEFT, RIGHT)]
    return [
        cell for cell in cells if mode.is_open(cell) and cell not in getattr(mode, "portals", [])
    ]


def can_go_on(cells, mode, moves):
    free = [cell for cell in open_beside(cells[0], mode) if cell not in cells]
    return moves == 0 or any(can_go_on([cell, *cells], mode, moves - 1) for cell in free)


def way_to_the_next_fruit(game):
    """Return the cells to the next key that is shown, or else the red fruit, with a way out."""
    mode, length = game.mode, len(game.cells)
    cell_of = {key: cell for cell, key in getattr(mode, "key_at", {}).items()}
    target = cell_of[mode.keys_left[0]] if cell_of else game.food
    way_out = length + 3 if cell_of or mode.goals else 0
    trails, seen = [game.cells], set()
    for trail in trails:
        if trail[0] == target and can_go_on(trail[:length], mode, way_out):
            return trail[: -len(game.cells)][::-1]
        for cell in open_beside(trail[0], mode):
            if cell not in trail[:length] and (cell, *trail[:3]) not in seen:
                seen.add((cell, *trail[:3]))
                trails.append([cell, *trail])
    raise AssertionError(f"There is no way to {target}.")


def eat_the_next_fruit(game):
    for cell in way_to_the_next_fruit(game):
        game.turn(direction_to(game.cells[0], cell))
        game.step()


def steered_to_the_end(game):
    while game.status == "playing":
        eat_the_next_fruit(game)
    return game


def put(game, cells, direction):
    game.body, game.direction = game.rules.body(cells), direction


def test_on_the_lessons_seed_chance_cuts_the_fruit_off():
    game = new_game(CoinMaze(), seed=20)
    assert game.mode.floor[game.food] in game.mode.cut_off


@pytest.mark.parametrize("seed", range(3))
def test_on_each_tick_the_forest_and_the_colours_are_the_regions_of_the_board(seed):
    mode = Maze()
    game = new_game(mode, seed)
    while not mode.building.is_done:
        game.step()
        parent, colours = mode.structure(game).thing, mode.colours(game)
        assert parent is mode.building.regions.parent
        within_reach = steps_from(make_graph(mode.grid.rooms, mode.building.fallen), mode.home)
        tree = {room for room in parent if root_of(room, parent) == root_of(mode.home, parent)}
        assert tree == within_reach.keys()
        of_room = {room: colours.get(mode.grid.corner(room)) for room in parent}
        alike = {room for room in parent if of_room[room] == of_room[mode.home]}
        assert alike == tree or (of_room[mode.home] is None and len(tree) == 1)
    assert len(tree) == 35 and len(mode.building.fallen) == 34


def test_each_game_has_a_new_maze():
    mode = Maze()
    assert len({frozenset(ready(mode, seed).mode.floor) for seed in range(5)}) == 5


@pytest.mark.parametrize("seed", range(5))
def test_the_order_that_is_shown_wins_the_locked_maze_in_time(seed):
    game = steered_to_the_end(ready(LockedMaze(), seed))
    assert game.status == "won" and not game.mode.is_out_of_time(game)
    assert len(game.cells) == 2 + 4 + 1
    assert game.score == 4 * KEY_POINTS + 1 + game.mode.ticks_left


@pytest.mark.parametrize("seed", range(20))
def test_the_smallest_board_has_keys_that_can_be_got(seed):
    locks = new_game(LockedMaze(), seed, width=8, height=8).mode.locks
    assert sorted(locks.order) == sorted(locks.keys) != []


def test_a_board_that_is_too_small_is_refused():
    with pytest.raises(ValueError, match="8 by 8"):
        new_game(Maze(), width=7)


def test_a_wall_stops_the_snake_until_time_is_up():
    game = ready(Maze())
    for _ in range(GAME_TICKS):
        game.step()
    assert game.status == "won" and game.mode.is_out_of_time(game) and game.score == 0


def test_a_snake_turns_round_in_a_dead_end():
    game = ready(Maze())
    game.mode.floor = game.mode.grid.floor([(0, 1)])
    put(game, [(3, 0), (2, 0), (1, 0), (0, 0)], RIGHT)
    for way in (RIGHT, RIGHT, UP, DOWN, DOWN, LEFT, LEFT):  # three of these are into a wall
        game.turn(way)
        game.step()
    assert (game.status, game.cells[0]) == ("playing", (2, 1))


def test_a_snake_that_has_shut_itself_in_does_not_wait_for_the_clock():
    game = ready(Maze())
    put(game, [(0, 0), (1, 0), (1, 1), (0, 1)], LEFT)
    game.step()
    assert game.status == "dead"


def test_three_fruits_win_the_plain_maze():
    game = steered_to_the_end(ready(Maze()))
    assert game.score == 3 + game.mode.ticks_left > 3


def test_a_turn_that_is_a_little_early_is_made_at_the_opening():
    game = ready(Maze())
    game.mode.floor = game.mode.grid.floor([(0, 1), (1, 8)])
    put(game, [(1, 1), (0, 1)], RIGHT)
    game.turn(DOWN)
    for _ in range(3):
        game.step()
    assert game.cells[0] == (3, 2)


def test_a_door_is_a_wall_until_its_key_is_eaten():
    game = ready(LockedMaze())
    mode = game.mode
    first = mode.keys_left[0]
    door = [cell for cell, key in mode.door_at.items() if key == first]
    assert not any(map(mode.is_open, door))
    eat_the_next_fruit(game)
    assert len(door) == 2 and all(map(mode.is_open, door))


def test_a_portal_leads_home():
    game = ready(LockedMaze())
    x, y = game.mode.portals[0]
    put(game, [(x + 1, y), (x + 1, y + 1)], LEFT)
    game.step()
    assert game.cells == [game.mode.portal_exit, (x + 1, y)]


def test_the_game_runs_on_saved_work_and_on_ours_for_the_rest():
    source = sources_of("20")["DisjointSets"]
    assert checked("DisjointSets", "from snakekit import ForestBase", source).passed
    mode = LockedMaze()
    assert type(ready(mode).mode.building.regions).__module__.startswith("my_snake")
    assert mode.kruskal.__module__.startswith("snakekit")


@pytest.mark.parametrize(
    ("parts", "words"),
    [
        ({"kruskal": lambda rooms, walls: None}, "out of reach"),
        ({"kruskal": lambda rooms, walls: walls}, "disagree about the wall"),
        ({"key_order": lambda graph: []}, "no order even for one key"),
        ({"key_order": lambda graph: None}, "no list of keys"),
        ({"key_order": sorted}, "takes key . while door . is shut"),
        ({"make_graph": lambda rooms, passages: dict.fromkeys(rooms, rooms)}, "not this maze's"),
    ],
)
def test_a_wrong_part_is_named(parts, words):
    with pytest.raises(ValueError, match=words) as raised:
        ready(LockedMaze(**parts))
    assert "`" not in str(raised.value)  # the game shows an error as plain text


def test_a_maze_that_stops_in_fast_forward_shows_the_walls_that_fell():
    game = new_game(mode := Maze(kruskal=lambda rooms, walls: walls))
    with pytest.raises(ValueError, match="disagree"):
        mode.on_key(game, "f")
    colours = mode.colours(game)
    down = [wall for wall in mode.grid.walls if mode.grid.cells_between(*wall)[0] in mode.floor]
    assert len(down) > 10 and f"Walls down: {len(down)}." in mode.status(game)
    assert WALL not in {colours[mode.grid.cells_between(*wall)[0]] for wall in down}


def test_the_race_reports_a_wrong_union_and_goes_on(monkeypatch):
    class Careless(DisjointSets):
        def union(self, a, b):
            return True

    monkeypatch.setattr(races, "GRIDS", {25: Grid(5, 5)})
    search, no_sizes, wrong = race_mazes(Careless).rows
    assert search.figures and no_sizes.figures and "wrong walls" in wrong.dropout


def test_a_maze_is_drawn_with_its_passages_open():
    maze = show_maze(2, 2, [(1, 0), (1, 3)])
    assert [cell for cell, colour in maze.colours.items() if colour == WALL] == [
        (0, 1),
        (1, 1),
        (1, 2),
    ]
    assert maze.labels == {(0, 0): "0", (2, 0): "1", (0, 2): "2", (2, 2): "3"}
    with pytest.raises(ValueError, match=r"\(1, 2\) is not a pair"):
        show_maze(2, 2, [(1, 2)])


def test_the_pictures_are_images_that_an_untrusted_notebook_keeps():
    assert show_maze(2, 1, [])._repr_html_().startswith("<img")
    assert show_regions({0: 0})._repr_mimebundle_()["text/html"].startswith("<img")


def test_the_steps_are_those_that_the_search_gave(capsys):
    assert len(show_steps(steps_from).labels) == 63
    assert show_steps(Notebook("def far(graph, start):\n return 1 / 0").value("far")).labels == {}
    assert "ZeroDivisionError" in capsys.readouterr().out


def test_a_forest_is_drawn_only_if_it_is_one():
    assert "Forest: 0 is a root; 1 is under 0; 2 is a root." in repr(
        show_regions({0: 0, 1: 0, 2: 2})
    )
    for broken in ({0: 1, 1: 0}, {0: 0, 1: 7}, {0: 0, 1: [0]}, {0: 0, 1: 2, 2: 1}):
        assert "Forest" not in repr(show_regions(broken))


@pytest.mark.parametrize("reach", [1, 3, 40])
def test_every_item_of_a_forest_is_in_a_picture_of_the_usual_width(reach):
    rng = Random(reach)
    for parent in (
        {room: rng.randint(max(0, room - reach), room) for room in range(40)},
        {room: room % reach for room in range(40)},
    ):
        picture = show(drawn_as(parent, "forest"))
        assert picture.width <= WIDTH + 2 * MARGIN
        assert all(f">{room}</text>" in picture.svg for room in parent)
