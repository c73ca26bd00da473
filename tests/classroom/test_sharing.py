"""A marks folder in a folder that a Unix group shares."""

import os
import stat
import sys
import tempfile
from pathlib import Path

import pytest

from snakekit.classroom.record.store import Record
from snakekit.classroom.views.hand_marking import HandMarking, Typed
from snakekit.classroom.views.publishing import publish
from tests.classroom.samples import snakekit, totals, written_class

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no Unix groups")
GROUP, COLLEAGUE = 61000, 61001  # numbers that stand for nobody


@pytest.fixture(autouse=True)
def private_by_default():
    before = os.umask(0o077)
    yield
    os.umask(before)


def graded_in(folder, mode):
    Path(folder).chmod(mode)
    written_class({"al": "The ends."})
    snakekit("grade", "hw", "submissions", "--out", f"{folder}/marks/hw", "--weak-sandbox")
    return Path(folder, "marks", "hw")


@pytest.mark.parametrize(("mode", "rights"), [(0o2770, 0o060), (0o755, 0), (0o1777, 0)])
def test_only_a_groups_folder_is_shared(mode, rights):
    Path("course").mkdir()
    marks = graded_in("course", mode)
    assert {stat.S_IMODE(each.stat().st_mode) & 0o067 for each in marks.rglob("*")} == {rights}


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid(), reason="it takes root to be another")
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_second_account_marks():
    def mark(points):
        HandMarking(marks, "why", "TA").save(Typed(points, ""))
        with Record(marks) as record:
            publish(record)

    with tempfile.TemporaryDirectory() as course:
        os.chown(course, -1, GROUP)
        marks = graded_in(course, 0o2770)
        mark("1")  # this loads all that the colleague may have no right to read
        if (child := os.fork()) == 0:
            try:
                os.setgroups([GROUP])
                os.setuid(COLLEAGUE)
                mark("3")
            finally:
                os._exit(0)
        os.waitpid(child, 0)
        assert totals(marks) == {"al": "4"}
