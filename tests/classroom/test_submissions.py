from contextlib import closing
from pathlib import Path, PurePosixPath

import pytest

from snakekit.classroom.collecting import inbox
from snakekit.classroom.collecting.documents import read_documents
from snakekit.classroom.collecting.file_names import Identity, Known
from snakekit.classroom.collecting.inbox import Inbox
from snakekit.classroom.collecting.submissions import collect
from snakekit.classroom.errors import Refused
from snakekit.saved.archive import zipped
from snakekit.saved.backup import File
from tests.classroom.samples import folder_of, zip_of


def collected(path):
    with closing(Inbox(path)) as opened:
        return collect(opened, Known())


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
    "a homework and a student number": (
        ["hw_1_2027001_zhang.ipynb", "hw_1_2027002_li.ipynb", "HW_1_2027003_wu.ipynb"],
        {"hw_1_2027001_zhang": 1, "hw_1_2027002_li": 1, "HW_1_2027003_wu": 1},
    ),
    "two sections, and one who names files in their own way": (
        [*(f"s_{n % 2}_202700{n}_x{n}.py" for n in range(4)), "li_7_2027009_hw.py"],
        {f"s_{n % 2}_202700{n}_x{n}": 1 for n in range(4)} | {"li (7)": 1},
    ),
    "a small class on canvas": (
        ["al_1_900_a.py", "al_1_901_b.py", "bo_2_902_a.py"],
        {"al (1)": 2, "bo (2)": 1},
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
    "canvas with underscores": (
        [
            "sam_roe_4823_99131_hw.ipynb",
            "team_3_4822_99132_hw.ipynb",
            "team_101_LATE_4824_99133_2027_01_hw.ipynb",
            "poe_4825_99134_20270103_hw.ipynb",
            "LATE_anon_Ab3xZ_99135_hw.ipynb",
        ],
        dict.fromkeys(
            ["sam_roe (4823)", "team_3 (4822)", "team_101 (4824)", "poe (4825)", "anon (Ab3xZ)"], 1
        ),
    ),
    "blackboard in Dutch": (["HW_jdoe_poging_2027-01-03-14-05-09_hw.ipynb"], {"jdoe": 1}),
    "moodle's groups": (
        ["Team A_2_assignsubmission_file/a.py", "Default group_assignsubmission_file/a.py"],
        {"Team A (2)": 1, "Default group": 1},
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
    assert {each.owner.label: len(each.files) for each in found} == expected


def test_a_zipped_folder_of_files_is_a_class():
    found = collected(zip_of({"class/al.ipynb": "x", "class/bo.ipynb": "x"}))
    assert [each.owner.label for each in found] == ["al", "bo"]


@pytest.mark.parametrize("name", ["../x.py", "/x.py", "a/../../x.py", "..\\x.py", "C:/x.py"])
def test_a_path_that_leaves_the_archive_is_refused(name):
    with pytest.raises(Refused, match="leaves its folder"):
        collected(zip_of({"al.ipynb": "x", name: "x"}))


def test_an_archive_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(inbox, "MAX_ARCHIVE_BYTES", 1000)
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
    (document,) = read_documents(Inbox(folder), collected(folder)[1].files)
    assert "link" in document.fault


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("gbk", ["张伟", "王芳", "刘洋", "陈静"]),
        ("cp866", ["Иван Петров", "Мария"]),
        ("cp932", ["佐藤", "表はなこ"]),
        ("cp850", ["José", "Müller"]),
        ("utf-8", ["Zoë", "李雷"]),
    ],
)
def test_names_in_a_zip_that_does_not_state_their_encoding(encoding, names):
    stand_ins = {str(n) * len(name.encode(encoding)): name for n, name in enumerate(names)}
    path = zip_of({f"{stand_in}/hw.py": "x" for stand_in in stand_ins})
    for stand_in, name in stand_ins.items():
        old, new = f"{stand_in}/hw".encode(), f"{name}/hw".encode(encoding)
        path.write_bytes(path.read_bytes().replace(old, new))
    assert {each.owner.name for each in collected(path)} == set(names)
    with closing(Inbox(path, "cp437")) as told:
        assert {each.owner.name for each in collect(told, Known())} != set(
            names
        ) or encoding == "cp850"


def test_a_learners_download_is_one_student():
    files = [File(PurePosixPath(name), b"x", 0) for name in ("hw1.ipynb", "notes.ipynb")]
    Path("al.zip").write_bytes(zipped(files))
    assert [(each.owner.name, len(each.files)) for each in collected(Path("al.zip"))] == [("al", 2)]


def test_a_known_id_settles_a_canvas_name_that_reads_two_ways():
    folder = folder_of({"doe_4821_99130_20270103_hw.ipynb": "x"})
    (found,) = collect(Inbox(folder), Known(roster=[Identity("Doe, Jane", "canvas", "4821")]))
    assert found.owner.label == "doe (4821)"


def test_a_late_blackboard_file_keeps_its_whole_user_name():
    earlier = Identity("jdoe", "blackboard", "", "HW_1_jdoe_attempt_2027-01-03-14-05-09.txt")
    folder = folder_of({"HW_1_s_roe_attempt_2027-01-04-15-00-00_hw.ipynb": "x"})
    assert collect(Inbox(folder), Known([earlier]))[0].owner.label == "s_roe"


@pytest.mark.parametrize("pack", [folder_of, zip_of])
def test_libraries_are_not_collected_or_counted(pack, monkeypatch):
    monkeypatch.setattr(inbox, "MAX_FILES", 12)
    ours = ["__init__.py", "cli.py", "engine/rules.py", "exercises/hints.py"]
    names = [
        *("al/hw.ipynb", "al/env/pyvenv.cfg", "al/env/bin/activate_this.py"),
        *(f"al/env/lib/python3.11/site-packages/snakekit/{n}.py" for n in range(20)),
        *("bo/pyvenv.cfg", "bo/hw.ipynb", "bo/Lib/this.py"),
        *("cy/run.py", "cy/pyproject.toml", "cy/examples/undo.py", "cy/lessons/05-move.ipynb"),
        *(f"cy/snakekit/{name}" for name in ours),
    ]
    found = collected(pack(dict.fromkeys(names, "x")))
    assert [[file.name for file in each.files] for each in found] == [
        ["hw.ipynb"],
        ["hw.ipynb"],
        ["05-move.ipynb"],
    ]
