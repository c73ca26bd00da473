import pytest

from snakekit import UP
from snakekit.live.keyboard import key_name, latin_key
from snakekit.live.keys import KeyMap


def press(keys, key, code):
    return keys.find({"key": key, "code": code})


@pytest.mark.parametrize(
    ("key", "code"),
    [
        ("w", "KeyW"),
        ("W", "KeyW"),
        ("ц", "KeyW"),
        ("z", "KeyW"),
        ("Process", "KeyW"),
        ("w", "KeyZ"),
    ],
)
def test_w_is_found_by_its_place_or_its_letter(key, code):
    assert press(KeyMap(1), key, code) == (0, "w")


@pytest.mark.parametrize(
    ("key", "code", "name"),
    [
        ("ц", "KeyW", "w"),
        ("ж", "Semicolon", ";"),
        ("。", "Period", "."),
        ("Process", "KeyD", "d"),
        ("Process", "ArrowUp", "ArrowUp"),
        ("Process", "Space", " "),
        ("Process", "NumpadEnter", "Enter"),
        ("Process", "Digit1", "1"),
        ("Unidentified", "KeyD", "d"),
        ("ц", "", "ц"),  # a keyboard on a screen has no places
    ],
)
def test_another_alphabet_or_an_input_method_goes_by_the_place(key, code, name):
    event = {"key": key, "code": code}
    assert latin_key(event) == key_name(event) == name


@pytest.mark.parametrize(("key", "code"), [("z", "KeyW"), ("W", "KeyW"), ("!", "Digit1")])
def test_a_learners_code_gets_a_latin_key_as_it_was_typed(key, code):
    assert latin_key({"key": key, "code": code}) == key


def test_arrows_on_the_number_pad():
    assert press(KeyMap(1), "ArrowUp", "Numpad8") == (0, "ArrowUp")


def test_two_players_share_the_keyboard():
    keys = KeyMap(2)
    assert press(keys, "a", "KeyA") == (0, "a")
    assert press(keys, "ArrowLeft", "ArrowLeft") == (1, "ArrowLeft")


def test_a_chosen_key_replaces_the_usual_ones_for_its_direction():
    keys = KeyMap(1, {"I": UP})
    assert press(keys, "i", "KeyG") == press(keys, "ш", "KeyI") == (0, "ArrowUp")
    assert press(keys, "w", "KeyW") is None
    assert press(keys, "s", "KeyS") == (0, "s")


def test_chosen_letters_win_over_places():
    assert press(KeyMap(1, "wzqd"), "z", "KeyW") == (0, "ArrowLeft")


@pytest.mark.parametrize(
    ("keys", "described"),
    [(None, "↑ ← ↓ → or W A S D"), ("ijkl", "I J K L"), ({"space": UP}, "Space ← ↓ → or A S D")],
)
def test_the_start_screen_names_the_keys(keys, described):
    assert KeyMap(1, keys).describe(0) == described


@pytest.mark.parametrize(
    ("players", "keys", "message"),
    [
        (1, "ijk", "four different letters"),
        (1, "iikl", "four different letters"),
        (1, 5, "four different letters"),
        (1, {"Escape": UP}, "not a key that can steer"),
        (1, {"i": "up"}, "A direction is"),
        (2, "ijkl", "one set of keys for each player"),
        (2, [None, "wjkl"], "Both players have the key 'w'"),
    ],
)
def test_keys_that_cannot_work_are_refused(players, keys, message):
    with pytest.raises(ValueError, match=message):
        KeyMap(players, keys)
