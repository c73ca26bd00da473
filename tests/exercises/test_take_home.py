import runpy
from pathlib import Path

from tests.exercises.notebook import Notebook

GAME = """
from snakekit.exercises.take_home import take_home

eats = recall("eats")

def my_game():
    print("ate" if eats((1, 1), (1, 1)) else "missed")
"""


def test_the_file_holds_the_saved_answers_and_runs(capsys):
    Notebook("def eats(mouth, apple):\n    return mouth == apple").value("check(eats)")
    assert "Saved as my_game.py" in Notebook(GAME).value("take_home(my_game)")
    assert "mouth == apple" in Path("my_game.py").read_text(encoding="utf-8")
    runpy.run_path("my_game.py", run_name="__main__")
    assert capsys.readouterr().out == "ate\n"


def test_an_edited_file_stays_and_an_unchanged_game_makes_no_new_one():
    Path("my_game.py").write_text("# my changes", encoding="utf-8")
    for _ in range(2):
        assert "Saved as my_game_2.py" in Notebook(GAME).value("take_home(my_game)")
    assert Path("my_game.py").read_text(encoding="utf-8") == "# my changes"
    assert len(list(Path().glob("*.py"))) == 2


def test_a_game_with_a_stub_in_it_is_not_saved():
    notebook = Notebook(GAME, "def eats(head, food): ...")
    assert "Write eats first" in notebook.value("take_home(my_game)")
    assert not list(Path().glob("*.py"))
