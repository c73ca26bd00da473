"""Each answer in the banks, and each known mistake, is judged rightly and told what it was before.

Renewing the transcript cannot bless a wrong verdict, since each is also held to its label.
"""

import re
import sys
from unittest.mock import patch

import pytest

from snakekit.checker.advice.clues import Clues
from snakekit.checker.observe.measuring import ProfilingBench
from snakekit.checker.validation import validate
from snakekit.classroom.gallery import exhibits_of
from snakekit.exercises.catalog import course_exercises
from snakekit.visuals.diagrams.sketch import TROUBLE
from tests.exercises import transcript
from tests.exercises.banks import ENTRIES, preludes
from tests.exercises.notebook import graded

pytestmark = pytest.mark.filterwarnings("ignore:assertion is always true")  # one answer's slip

EXERCISES = course_exercises()
POINT_EVERY = 16
RENEW = "If this change is meant, run: python -m tests.exercises.transcript {name}"


def assert_fits_its_label(checked):
    entry, result = checked.entry, checked.result
    told = (entry.heading, result.message)
    assert result.passed == (entry.label == "right") == (checked.saved is not None), told
    assert entry.words in result.message, told
    assert "snakekit" not in result.message.replace("from snakekit", ""), told
    if entry.label == "slow":
        assert result.status == "slow", told
    if entry.bank == "targeted":
        assert result.heading in result.html(), told
    if entry.bank == "targeted" and result.passed:
        assert graded(entry.name, checked.saved).passed, told


def assert_is_recognised(mistake, result):
    assert not result.passed, mistake
    assert " ".join(mistake.__doc__.split()) in result.advice, (mistake, result.message)
    panels = result.focus.example.panels if result.focus.example else []
    for panel in panels:
        assert panel.role == "yours" or TROUBLE not in "".join(panel.pictures), mistake


def passages_in(text):
    return re.split(r"(?m)^(?==== )", text)[1:]


def verdict_in(passage):
    return passage.splitlines()[:2]


def checked_without_pointing(entry):
    """Leave out the slow searches for the line that is at fault, or that does the most work."""
    with (
        patch.object(Clues, "repairs", []),
        patch.object(ProfilingBench, "hotspot", return_value=None),
    ):
        return transcript.checked_alone(entry)


def is_part_of(passage, checked):
    sentences = re.split(r"\n|(?<=\.) ", transcript.transcript_of([checked], []))
    has_its_words = checked.entry.words in checked.result.message
    return has_its_words and all(sentence in passage for sentence in sentences)


def assert_is_told_what_is_kept(name, point_every):
    """One answer in `point_every` is checked in full. So is any that needs it, to say its words."""
    entries = [entry for entry in ENTRIES if entry.name == name]
    kept = passages_in(transcript.file_for(name).read_text(encoding="utf-8"))
    assert len(kept) == len(entries) + len(EXERCISES[name].mistakes), RENEW.format(name=name)

    checks, abridged = [], []
    for place, entry in enumerate(entries):
        may_be_abridged = entry.label != "right" and ENTRIES.index(entry) % point_every != 0
        if may_be_abridged and is_part_of(kept[place], checked := checked_without_pointing(entry)):
            abridged.append(place)
        else:
            checked = transcript.checked_alone(entry)
        assert_fits_its_label(checked)
        checks.append(checked)
    exhibits = exhibits_of(EXERCISES[name])
    for mistake, exhibit in zip(EXERCISES[name].mistakes, exhibits, strict=True):
        assert_is_recognised(mistake, exhibit.result)

    told = passages_in(transcript.transcript_of(checks, exhibits))
    assert list(map(verdict_in, told)) == list(map(verdict_in, kept)), RENEW.format(name=name)
    if sys.version_info[:2] == transcript.PYTHON:
        for place in abridged:
            told[place] = kept[place]
        assert told == kept, RENEW.format(name=name)


@pytest.mark.parametrize("name", EXERCISES)
def test_each_answer_and_mistake_is_told_what_the_transcript_has(name):
    assert_is_told_what_is_kept(name, POINT_EVERY)


@pytest.mark.matrix
@pytest.mark.parametrize("name", EXERCISES)
def test_each_answer_is_pointed_to_the_line_that_the_transcript_has(name):
    assert_is_told_what_is_kept(name, point_every=1)


def test_each_answer_and_transcript_belongs_to_an_exercise():
    assert {entry.name for entry in ENTRIES} <= EXERCISES.keys()
    assert {file.stem for file in transcript.FOLDER.iterdir()} == EXERCISES.keys()


@pytest.mark.parametrize("name", EXERCISES)
def test_each_exercise_passes_what_an_instructors_must(name):
    validate(EXERCISES[name], with_mistakes=False)
    assert graded(name, preludes()[name], EXERCISES[name].stub).status == "not started"
