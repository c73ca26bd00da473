import subprocess
import sys

import psutil

from snakekit.classroom.marking import sandbox


def test_waiting_is_noticed_where_a_process_is_always_called_running(monkeypatch):
    monkeypatch.setattr(sandbox, "STATUS_IS_TRUE", False)
    monkeypatch.setattr(sandbox, "MAX_IDLE_SECONDS", 0.1)
    monkeypatch.setattr(psutil.Process, "status", lambda _: psutil.STATUS_RUNNING)
    waits = subprocess.Popen([sys.executable, "-c", "input()"], stdin=subprocess.PIPE)
    with waits, sandbox.Watchdog(waits.pid) as watchdog:
        waits.wait(60)
    assert watchdog.reason == sandbox.WAITS
