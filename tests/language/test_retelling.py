"""Words that were recorded in English are translated when they are shown."""

import pytest
from babel.messages.catalog import Message

from snakekit.language import catalog, gettext, retelling
from snakekit.language.choice import speaking
from snakekit.language.retelling import retold
from snakekit.translating.compiling import compile_catalog
from snakekit.translating.faults import FILLED_IN, RECORDED

POLISH = {
    "Slot {index} is empty.": "Pole {index} jest puste.",
    "Slot {index} is empty, and so is {other}.": "Pola {index} i {other} są puste.",
    "{name} is lost.": "Zgubiono {name}.",
    "It ran {lines:,} lines.": "Wiersze: {lines:,}.",
    "{name} links to {name}.": "{name} to pętla.",
    "in {slots} slots": "w polach: {slots}",
    ("It has {count} cell.", "It has {count} cells."): (
        "Ma {count} pole.",
        "Ma {count} pola.",
        "Ma {count} pól.",
    ),
}


@pytest.fixture(autouse=True)
def in_polish(tmp_path, monkeypatch, in_english):
    monkeypatch.setattr(catalog, "LOCALE", tmp_path)
    messages = [
        Message(english, polish, flags=[FILLED_IN], auto_comments=[RECORDED])
        for english, polish in POLISH.items()
    ]
    thousands = Message(",", " ", context="between thousands")
    compile_catalog("pl", [*messages, Message("{a} of {b}", "{a} z {b}"), thousands])
    with speaking("pl"):
        yield
    catalog.catalog_of.cache_clear()
    retelling.templates_of.cache_clear()


@pytest.mark.parametrize(
    ("english", "polish"),
    [
        ("Slot 3 is empty.", "Pole 3 jest puste."),
        ("Slot 3 is empty, and so is 4.", "Pola 3 i 4 są puste."),
        ("Slot 3 is empty. [1, ... 9] is lost.", "Pole 3 jest puste. Zgubiono [1, ... 9]."),
        ("Not ours. (1, 0) is lost. Nor this", "Not ours. Zgubiono (1, 0). Nor this"),
        ("{a} is lost.\n  Slot 1 is empty.", "Zgubiono {a}.\n  Pole 1 jest puste."),
        ("It ran 20,000 lines.", "Wiersze: 20 000."),
        ("a links to a.", "a to pętla."),
        ("in 4 slots", "w polach: 4"),
        ("It has 1 cell. It has 22 cells. It has 5 cells.", "Ma 1 pole. Ma 22 pola. Ma 5 pól."),
    ],
)
def test_each_recorded_message_in_a_text_is_translated(english, polish):
    assert retold(english) == polish


@pytest.mark.parametrize(
    "text",
    [
        "",
        "\n",
        "object of type 'int' has no len()",
        "a links to b.",
        "in 4 slots or more",
        "It has no cells.",
        " x. ",
    ],
)
def test_other_words_stay_as_they_are(text):
    assert retold(text) == text


def test_only_a_numbers_commas_follow_the_language():
    assert gettext("It ran {lines:,} lines.").format(lines=1234567) == "Wiersze: 1 234 567."
    assert gettext("{name} is lost.").format(name=(1, 2)) == "Zgubiono (1, 2)."
