from contextlib import closing
from pathlib import Path

import pytest

from snakekit.classroom.collecting import inbox
from snakekit.classroom.collecting.inbox import Inbox
from snakekit.classroom.collecting.submissions import collect
from snakekit.classroom.errors import Refused, Unreadable
from tests.classroom.samples import folder_of, zip_of


def collected(path):
    with closing(Inbox(path)) as opened:
        return collect(opened)


LAYOUTS = {
    "files": (["al.ipynb", "al.py", "b.c.ipynb", "roster.csv"], {"al": 2, "b.c": 1}),
    "folders": (["al/hw.ipynb", "al/old/hw.ipynb", "bo/x.py"], {"al": 2, "bo": 1}),
    "wrapped folders": (["class/al/hw.ipynb", "class/bo/hw.ipynb"], {"al": 1, "bo": 1}),
    "one student": (["al/hw.ipynb"], {"al": 1}),
    "clutter": (
        ["al.ipynb", "__MACOSX/._al.ipynb", ".ipynb_checkpoints/al-checkpoint.ipynb", ".DS_Store"],
        {"al": 1},
    ),
    "any script": (["李雷.ipynb", "Zoe\u0308.ipynb"], {"李雷": 1, "Zoë": 1}),
    "dates are not ids": (["hw_1_2027.ipynb", "al_2_3_hw.py"], {"hw_1_2027": 1, "al_2_3_hw": 1}),
    "a course code": (
        ["cs_101_2027_al.py", "cs_101_2027_bo.py"],
        {"cs_101_2027_al": 1, "cs_101_2027_bo": 1},
    ),
    "canvas": (
        [
            "doejane_4821_99130_hw.ipynb",
            "doejane_LATE_4821_99200_hw-1.ipynb",
            "doejane_77_99131_my_hw_2.ipynb",
            "anon_Ab3xZ_99132_hw.ipynb",
            "roesam_4823_text.html",
        ],
        {"doejane (4821)": 2, "doejane (77)": 1, "anon (Ab3xZ)": 1, "roesam (4823)": 1},
    ),
    "moodle": (
        [
            "Jane Doe_7731_assignsubmission_file/hw.ipynb",
            "Sam Roe_7732_assignsubmission_file_/hw.ipynb",
            "Al Poe_7733_assignsubmission_file_hw.ipynb",
            "Participant_7734_assignsubmission_file/hw.ipynb",
        ],
        {"Jane Doe (7731)": 1, "Sam Roe (7732)": 1, "Al Poe (7733)": 1, "Participant (7734)": 1},
    ),
    "blackboard": (
        [
            "HW_1_jdoe_attempt_2027-01-03-14-05-09_hw.ipynb",
            "HW_1_jdoe_attempt_2027-01-03-14-05-09.txt",
            "HW_1_s_roe_attempt_2027-01-03-15-00-00_hw.ipynb",
        ],
        {"jdoe": 2, "s_roe": 1},
    ),
}


@pytest.mark.parametrize("pack", [folder_of, zip_of])
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_file_goes_to_its_student(layout, pack):
    names, expected = LAYOUTS[layout]
    found = collected(pack(dict.fromkeys(names, "x")))
    assert {each.student: len(each.files) for each in found} == expected


def test_a_zipped_folder_of_files_is_a_class():
    found = collected(zip_of({"class/al.ipynb": "x", "class/bo.ipynb": "x"}))
    assert [each.student for each in found] == ["al", "bo"]


@pytest.mark.parametrize("name", ["../x.py", "/x.py", "a/../../x.py", "..\\x.py", "C:/x.py"])
def test_a_path_that_leaves_the_archive_is_refused(name):
    with pytest.raises(Refused, match="leaves its folder"):
        collected(zip_of({"al.ipynb": "x", name: "x"}))


def test_an_archive_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(inbox, "MOST_ARCHIVE_BYTES", 1000)
    with pytest.raises(Refused, match="would unpack to more than"):
        collected(zip_of({"al.ipynb": "x" * 1001}))


def test_what_is_no_archive_or_is_empty_is_refused():
    Path("class.zip").write_text("not a zip", encoding="utf-8")
    with pytest.raises(Refused, match="not a folder or a readable zip"):
        collected(Path("class.zip"))
    with pytest.raises(Refused, match="no submissions"):
        collected(folder_of({".DS_Store": ""}))


def test_a_link_to_another_students_file_is_not_read():
    folder = folder_of({"al.ipynb": "x"})
    (folder / "bo.ipynb").symlink_to("al.ipynb")
    with pytest.raises(Unreadable, match="link"):
        Inbox(folder).read(collected(folder)[1].files[0])
