"""What the server tells the page on Binder. tests/browser/test_keeping.py has the page's half."""

from pathlib import Path

from snakekit.hosting.keeping import Launch, from_json
from snakekit.saved.merging import restore
from tests.saved.moving import LESSON, NOON, contents, lesson_with, write


def launch_in(folder):
    write(f"{folder}/lessons/{LESSON}", lesson_with())
    write(f"{folder}/run.py", b"the repository's own")
    return Launch(Path(folder))


def paths_in(look):
    return [file["path"] for file in look["files"]]


def test_a_look_sends_only_work_and_only_what_the_page_lacks():
    launch = launch_in("home")
    write(f"home/lessons/{LESSON}", lesson_with(), NOON + 1)  # saved, with no change
    write("home/lessons/game.py", b"mine")
    first = launch.look(since=0)
    assert paths_in(first) == ["lessons/game.py"]
    write("home/lessons/my_snake/eats.py", b"passed")
    second = launch.look(since=first["look"])
    assert paths_in(second) == ["lessons/my_snake/eats.py"]
    assert "lessons/game.py" in second["unchanged"]
    assert len(launch.look(since=0)["files"]) == 2  # for another tab


def test_of_several_copies_the_one_with_most_answers_has_the_name_in_any_order():
    versions = [lesson_with("play()"), lesson_with(eats=1), lesson_with(eats=2, place_food=2)]
    files = []
    for number, version in enumerate(versions):
        launch = launch_in(f"launch{number}")
        write(launch.root / "lessons" / LESSON, version, NOON - number - 1)
        files += map(from_json, launch.look(since=0)["files"])
    for name, order in [("forwards", files), ("backwards", files[::-1])]:
        restore(launch_in(name).folder(), order)
        assert contents(name)[f"lessons/{LESSON}"] == versions[-1]
        assert set(versions) < set(contents(name).values())


def test_what_was_typed_since_a_save_replaces_it_with_nothing_to_tell():
    launch = launch_in("monday")
    write(f"monday/lessons/{LESSON}", lesson_with(eats=1))
    (saved,) = map(from_json, launch.look(since=0)["files"])
    for number, typed in enumerate([lesson_with(eats=2), lesson_with(eats=1, place_food=1)]):
        folder = launch_in(f"tuesday{number}").folder()
        assert restore(folder, [saved, saved._replace(content=typed)]).notes == []
        assert contents(folder.path)[f"lessons/{LESSON}"] == typed
