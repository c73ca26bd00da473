"""A volunteer's tools, and what becomes of a translation that is missing, stale or faulty."""

from pathlib import Path

import pytest
from babel.messages.catalog import Catalog

from snakekit.language import catalog, gettext, ngettext, pgettext
from snakekit.language.choice import LANGUAGE_FILE, language_file_for, language_round, speaking
from snakekit.translating import compiling, updating
from snakekit.translating.faults import FILLED_IN, fault_in

SAVED = "Saved as `{path}`. See [the guide](guide.md)."


@pytest.fixture
def locale(tmp_path, monkeypatch):
    for module in (catalog, compiling, updating):
        monkeypatch.setattr(module, "LOCALE", tmp_path)
    yield tmp_path
    catalog.catalog_of.cache_clear()


def english(**files):
    catalogs = {name: Catalog() for name in files}
    for name, messages in files.items():
        for message in messages:
            catalogs[name].add(message, flags=[FILLED_IN])
    return catalogs


def translate(templates, translations):
    """Update the files, fill some in as a PO editor would, and compile them."""
    for file, messages in updating.update("pl", templates).items():
        for message in messages:
            if message.id in translations:
                message.string = translations[message.id]
        updating.write(file, messages)
    compiling.compile_all()
    catalog.catalog_of.cache_clear()
    return {message.id: fault_in(message) for message in compiling.messages_of("pl")}


def test_a_new_language_needs_only_its_po_files(locale):
    cells = ("{count} cell", "{count} cells")
    polish = {"Go left.": "W lewo.", cells: ("{count} pole", "{count} pola", "{count} pól")}
    assert translate(english(kit=["Go left.", "Stop.", cells]), polish)["Stop."] == "new"
    assert catalog.languages() == ["en", "pl"]
    with speaking("pl"):
        assert [gettext("Go left."), gettext("Stop."), gettext("")] == ["W lewo.", "Stop.", ""]
        assert [ngettext(*cells, count) for count in (1, 3, 12)] == list(polish[cells])
        assert pgettext("a key", "Go left.") == "Go left."


def test_when_the_english_changes_the_old_meaning_is_kept_but_never_shown(locale):
    translate(english(kit=["Now go to the left."]), {"Now go to the left.": "W lewo."})
    changed = english(kit=["Now go to the right."])
    for _ in range(2):
        assert translate(changed, {}) == {"Now go to the right.": "stale"}
        assert "W lewo." in (locale / "pl/kit.po").read_text(encoding="utf-8")
    with speaking("pl"):
        assert gettext("Now go to the right.") == "Now go to the right."


def test_a_stale_translation_shows_its_old_english_until_it_is_mended(locale):
    old = "Go to the left, and " * 5 + "stop."
    translate(english(kit=[old]), {old: "W lewo."})
    changed = english(kit=[old.replace("stop", "wait")])
    for _ in range(2):
        translate(changed, {})
        [message] = compiling.messages_of("pl")
        assert " ".join(line.removeprefix("Was: ") for line in message.user_comments) == old

    mended = compiling.read(locale / "pl/kit.po")
    mended[message.id].flags.remove("fuzzy")
    updating.write(locale / "pl/kit.po", mended)
    translate(changed, {})
    assert [message.user_comments for message in compiling.messages_of("pl")] == [[]]


def test_a_translation_follows_its_message_to_another_file(locale):
    translate(english(kit=[], first=["Stop."]), {"Stop.": "Stój."})
    assert translate(english(kit=["Stop."], first=[]), {}) == {"Stop.": None}


@pytest.mark.parametrize(
    ("polish", "fault"),
    [
        ("Zapisano `{plik}`. [Poradnik](guide.md).", "placeholders"),
        ("Zapisano `{path:d}`. [Poradnik](guide.md).", "placeholders"),
        ("Zapisano `{path}` {. [Poradnik](guide.md).", "brace"),
        ("Zapisano {path}. [Poradnik](guide.md).", "code"),
        ("Zapisano `{path}`. [Poradnik](poradnik.md).", "links"),
        ("<b>Zapisano `{path}`. [Poradnik](guide.md).", "tags"),
    ],
)
def test_a_faulty_translation_is_named_and_left_out(locale, polish, fault):
    assert fault in translate(english(kit=[SAVED]), {SAVED: polish})[SAVED]
    with speaking("pl"):
        assert gettext(SAVED) == SAVED


def test_a_folder_has_the_language_of_the_nearest_that_names_one():
    Path("class/mine/deep").mkdir(parents=True)
    Path("class", LANGUAGE_FILE).write_bytes(language_file_for("zh"))
    assert [language_round(Path(name)) for name in (".", "class/mine/deep")] == ["en", "zh"]
    Path("class/mine", LANGUAGE_FILE).write_bytes(language_file_for("ru"))
    assert language_round(Path("class/mine/deep")) == "ru"


@pytest.mark.parametrize("content", [b"", b"[]", b'{"language": 3}', b'{"language": "../x"}'])
def test_a_damaged_language_file_gives_a_warning_and_english(content):
    Path(LANGUAGE_FILE).write_bytes(content)
    with pytest.warns(UserWarning, match=LANGUAGE_FILE):
        assert language_round(Path()) == "en"
