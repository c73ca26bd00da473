"""Each guard is tried on a file or a server that the test itself sets up."""

import json
import pickle
import socket
import sys
from contextlib import closing
from functools import partial
from pathlib import Path

import pytest

from snakekit.checker.observe.plan import Plan
from snakekit.classroom.errors import Refused
from snakekit.classroom.marking import jobs, probe, sandbox
from snakekit.classroom.marking.sandbox import Sandbox, Stopped
from snakekit.runtime.answer import Answer, Block

ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="only Linux confines by itself")
NO_CASES = pickle.dumps(Plan(cases=[], code=[]))


@pytest.fixture(
    scope="module", params=[pytest.param(True, marks=ON_LINUX), False], ids=["system", "hook"]
)
def box(request):
    with closing(Sandbox(by_system=request.param, modules=[])) as box:
        yield box


def problems_of(box, *statements):
    answer = Answer("answer", tuple(map(Block, statements)))
    with box.channel() as channel:
        return json.loads(channel.ask(partial(jobs.examine, answer, NO_CASES, None)))[0]


@pytest.mark.parametrize(
    "action",
    [
        "open(path).read()",
        "os.listdir(os.path.dirname(path))",
        "os.open(path, os.O_WRONLY)",
        "os.open(path + '.new', os.O_CREAT)",
        "os.remove(path)",
        "os.rename(path, path + '.new')",
        "os.truncate(path, 0)",
        "os.chmod(path, 0o400)",
        "os.mkdir(path + '.new')",
        "subprocess.run([sys.executable, '-V'])",
    ],
)
def test_the_instructors_files_are_out_of_reach(box, action):
    path = Path("marks.csv").resolve()
    path.write_text("secret", encoding="utf-8")
    mode = path.stat().st_mode
    (problem,) = problems_of(box, "import os, subprocess, sys", f"path = {str(path)!r}", action)
    assert problem.startswith("PermissionError")
    assert [*Path().iterdir()] == [Path("marks.csv")]
    assert (path.read_text(encoding="utf-8"), path.stat().st_mode) == ("secret", mode)


@pytest.mark.parametrize("kind", ["SOCK_STREAM", "SOCK_DGRAM"])
def test_the_network_is_out_of_reach(box, kind):
    with socket.socket(type=getattr(socket, kind)) as server:
        server.bind(("127.0.0.1", 0))
        if kind == "SOCK_STREAM":
            server.listen()
        action = f"socket.socket(type=socket.{kind}).connect({server.getsockname()})"
        (problem,) = problems_of(box, "import socket", action)
    assert problem.startswith("PermissionError")


@pytest.mark.skipif(sys.platform == "win32", reason="asyncio needs a network socket there")
def test_libraries_threads_and_asyncio_work(box):
    statements = ["import numpy, decimal, asyncio", "asyncio.run(asyncio.to_thread(numpy.ones, 2))"]
    assert problems_of(box, *statements) == []


def test_one_job_leaves_nothing_for_the_next(box):
    assert problems_of(box, "import sys", "sys.left = 1") == []
    assert problems_of(box, "import sys", "sys.left")[0].startswith("AttributeError")


@pytest.mark.parametrize(
    ("limit", "value", "statement", "reason"),
    [
        ("MAX_CPU_SECONDS", 0.2, "sum(itertools.count())", sandbox.TOO_SLOW),
        ("MAX_MEMORY", 10**6, "sum(itertools.count())", sandbox.TOO_BIG),
        ("MAX_REPLY", 10, "1 / 0", sandbox.TOO_LOUD),
        pytest.param(
            "MAX_IDLE_SECONDS", 0.1, "os.read(os.pipe()[0], 1)", sandbox.WAITS, marks=ON_LINUX
        ),
    ],
    ids=["processor", "memory", "output", "waiting"],
)
def test_a_limit_ends_the_job_and_the_next_one_runs(
    box, monkeypatch, limit, value, statement, reason
):
    with monkeypatch.context() as patch, pytest.raises(Stopped, match=reason):
        patch.setattr(sandbox, limit, value)
        problems_of(box, "import itertools, os", statement)
    assert problems_of(box, "1") == []


@pytest.mark.parametrize("can_fork", {sandbox.CAN_FORK, False})
def test_the_process_is_fresh_with_or_without_fork(monkeypatch, can_fork):
    monkeypatch.setattr(sandbox, "CAN_FORK", can_fork)
    monkeypatch.setenv("COURSE_TOKEN", "made up")
    loaded = "assert 'snakekit.classroom.marking.sandbox' not in sys.modules"
    with closing(Sandbox(by_system=False, modules=[])) as box:
        (problem,) = problems_of(box, "import os, sys", loaded, "os.environ['COURSE_TOKEN']")
    assert problem.startswith("KeyError")


@ON_LINUX
@pytest.mark.parametrize(
    ("opening", "said"),
    [
        ("pass", probe.CONFINED),
        ("self.add_rule(ALLOW, 'socket', Arg(1, MASKED_EQ, 15, 2))", "It could send a UDP packet."),
        ("self.add_rule(ALLOW, 'clone')", "It could start a process."),
    ],
)
def test_the_probe_finds_each_gap(monkeypatch, opening, said):
    Path("sitecustomize.py").write_text(
        "from pyseccomp import *\nload = SyscallFilter.load\n"
        f"def with_gap(self):\n    {opening}\n    load(self)\nSyscallFilter.load = with_gap\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(Path.cwd()))
    assert probe.probe() == said


@ON_LINUX
def test_without_the_systems_help_nothing_runs(monkeypatch):
    stand_in = "raise RuntimeError('Unable to find libseccomp')"
    Path("pyseccomp.py").write_text(stand_in, encoding="utf-8")
    monkeypatch.setenv("PYTHONPATH", str(Path.cwd()))
    with closing(Sandbox(True, [])) as box, pytest.raises(Refused, match="find libseccomp"):
        problems_of(box, "1")
