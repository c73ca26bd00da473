"""A learner works on two machines whose clocks are wrong, and some uploads are cut short.

The model knows the truth: every edit has a number, and each file has the set of those behind it.
"""

import itertools
import json
import os
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from snakekit.saved.originals import Originals
from tests.saved.moving import HOUR, NOON, contents, copy_named_in, download, upload, write

LESSON = "07-food.ipynb"
MACHINES = st.sampled_from(["laptop", "school"])
CLOCKS = st.sampled_from([0, NOON - 8 * HOUR, NOON, NOON + 8 * HOUR, 2 * NOON])


class Version(NamedTuple):
    content: bytes
    number: int = 0  # of the edit that made it
    behind: frozenset[int] = frozenset({0})
    perhaps_behind: frozenset[int] = frozenset({0})  # with all that an interrupted upload brought
    answer: int | None = None  # in a lesson, the edit that wrote its answer
    written: frozenset[int] = frozenset()  # the answers that it holds or has rewritten

    def edited(self, content, number):
        return Version(content, number, frozenset({number}), frozenset({number})).after(self)

    def after(self, other):
        return self._replace(
            behind=self.behind | other.behind,
            written=self.written | (other.written - {other.answer}),
            perhaps_behind=self.perhaps_behind | other.perhaps_behind,
        )

    def is_ancestor_of(self, other):
        return self.number in other.behind and other.number not in self.perhaps_behind

    def is_apart_from(self, other):
        return self.number not in other.perhaps_behind and other.number not in self.perhaps_behind


class Download(NamedTuple):
    archive: bytes
    versions: dict[str, Version]


class PowerCut(BaseException):
    pass


def lesson(answer, note):
    body = "..." if answer is None else f"return {answer}"
    stub = {"source": f"def eats():\n    {body}", "metadata": {"tags": ["exercise:eats"]}}
    cells = [each | {"cell_type": "code"} for each in [stub, {"source": f"# {note}"}]]
    return json.dumps({"cells": cells, "metadata": {"language_info": {}}}).encode()


@contextmanager
def power_cut_after(renames):
    """Each change to a folder takes effect by a rename."""
    count, rename = itertools.count(), Path.replace

    def rename_or_fail(path, target):
        if next(count) == renames:
            raise PowerCut
        return rename(path, target)

    with patch.object(Path, "replace", rename_or_fail):
        yield


class TwoMachines(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.temporary = TemporaryDirectory()
        self.root = Path(self.temporary.name)
        self.no_syncing = patch.object(os, "fsync")  # it would take most of the time
        self.no_syncing.start()
        self.fresh = lesson(None, "fresh")
        for folder in ["shipped", "laptop", "school"]:
            write(self.root / folder / LESSON, self.fresh)
        self.originals = Originals(self.root / "shipped")
        self.truth = {machine: {LESSON: Version(self.fresh)} for machine in ["laptop", "school"]}
        self.downloads = []
        self.numbers = itertools.count(1)

    def teardown(self):
        self.no_syncing.stop()
        self.temporary.cleanup()

    def edit(self, machine, name, version, clock):
        write(self.root / machine / name, version.content, clock)
        self.truth[machine][name] = version

    @rule(machine=MACHINES, name=st.sampled_from(["my_snake/eats.py", "hw/a.py"]), clock=CLOCKS)
    def write_python(self, machine, name, clock):
        number, before = next(self.numbers), self.truth[machine].get(name, Version(b""))
        self.edit(machine, name, before.edited(b"%d" % number, number), clock)

    @rule(machine=MACHINES, is_answer=st.booleans(), clock=CLOCKS)
    def type_in_the_lesson(self, machine, is_answer, clock):
        number, before = next(self.numbers), self.truth[machine][LESSON]
        answer = number if is_answer else before.answer
        version = before.edited(lesson(answer, number), number)
        version = version._replace(answer=answer, written=before.written | {answer} - {None})
        self.edit(machine, LESSON, version, clock)

    @rule(machine=MACHINES, clock=CLOCKS)
    def save_with_no_change(self, machine, clock):
        self.edit(machine, LESSON, self.truth[machine][LESSON], clock)

    @rule(there=st.booleans(), cut=st.none() | st.integers(0, 9))
    def move(self, there, cut):
        source, target = ("laptop", "school") if there else ("school", "laptop")
        archive = download(self.root / source, self.originals)
        self.downloads.append(Download(archive, dict(self.truth[source])))
        self.upload(target, self.downloads[-1], cut)

    @precondition(lambda self: self.downloads)
    @rule(machine=MACHINES, age=st.integers(0, 5))
    def upload_an_old_download(self, machine, age):
        self.upload(machine, self.downloads[-1 - age % len(self.downloads)], None)

    def upload(self, machine, brought, cut):
        folder = self.root / machine
        before = contents(folder)
        try:
            with power_cut_after(cut):
                notes = upload(folder, brought.archive, self.originals).notes
        except PowerCut:
            notes = None
        after = contents(folder)
        assert set(before.values()) <= set(after.values()), "something was replaced with no copy"
        for name, theirs in brought.versions.items():
            if notes is not None:
                self.judge(name, self.truth[machine].get(name), theirs, after, notes)
            self.learn(machine, name, theirs, after, was_cut=notes is None)

    def judge(self, name, ours, theirs, after, notes):
        assert theirs.content in after.values() or theirs.content == self.fresh
        if ours is None or ours.content == theirs.content:
            assert after[name] == theirs.content
            return
        if (ours.answer is None) != (theirs.answer is None):
            assert after[name] == (theirs if ours.answer is None else ours).content
        elif ours.is_ancestor_of(theirs):
            assert after[name] == theirs.content
        elif theirs.is_ancestor_of(ours):
            assert after[name] == ours.content
        has_left = after[name] != ours.content and ours.answer not in {None, *theirs.written}
        if ours.is_apart_from(theirs) or has_left:
            (note,) = [note for note in notes if note.startswith(name)]
            copy = copy_named_in(note)
            assert {after[name], after[copy]} == {ours.content, theirs.content}
            assert name != LESSON or "/" not in copy, "a lesson works only beside the others"

    def learn(self, machine, name, theirs, after, was_cut):
        if name not in after:
            return
        ours = self.truth[machine].get(name, Version(b""))
        assert after[name] in (ours.content, theirs.content)
        if after[name] != ours.content:
            now = theirs.after(ours)
        elif was_cut:
            now = ours.after(theirs)._replace(behind=ours.behind)
        else:
            now = ours.after(theirs)
        self.truth[machine][name] = now

    @invariant()
    def each_file_is_whole(self):
        for machine, versions in self.truth.items():
            for name, version in versions.items():
                assert (self.root / machine / name).read_bytes() == version.content


TestTwoMachines = TwoMachines.TestCase
TestTwoMachines.settings = settings(max_examples=100, stateful_step_count=30)


@pytest.mark.parametrize("cut", range(6))
def test_work_that_goes_on_after_a_power_cut_descends_from_the_file_that_was_there(cut):
    write("laptop/game.py", b"first")
    upload("school", download("laptop"))
    write("school/game.py", b"second")
    archive = download("school")
    with suppress(PowerCut), power_cut_after(cut):
        upload("laptop", archive)
    has_arrived = contents("laptop")["game.py"] == b"second"
    write("laptop/game.py", b"third")
    notes = upload("school", download("laptop")).notes
    expected = (b"third", 0) if has_arrived else (b"second", 1)
    assert (contents("school")["game.py"], len(notes)) == expected
