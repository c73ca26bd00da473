"""Show that the operating system confines a process, before any student's code runs in one.

Run as a program, this confines itself and then tries to start a process, and to reach a file and
two sockets that `probe` made.
"""

import os
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from snakekit.classroom.marking import confinement

CONFINED = "confined"
OWN_ADDRESS = "127.0.0.1"
MAX_SECONDS = 60
REMEDIES = {
    "linux": "Use Linux 5.13 or later with the libseccomp2 package",
    "darwin": "Run `pip install nono-py`, or grade on Linux",
}


def require() -> None:
    from snakekit.classroom.errors import Refused  # the probe itself does without click

    if (outcome := probe()) != CONFINED:
        remedy = REMEDIES.get(sys.platform, "Grade on Linux or in WSL")
        raise Refused(
            f"No student's code was run, because the system does not confine it: {outcome}\n"
            f"{remedy}; or add --weak-sandbox, which stops accidents but not a determined student."
        )


def probe() -> str:
    """Return CONFINED, or else a sentence that says what went wrong."""
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.create_server((OWN_ADDRESS, 0)) as stream,
        socket.socket(type=socket.SOCK_DGRAM) as datagrams,
    ):
        Path(folder, "private").touch()
        datagrams.bind((OWN_ADDRESS, 0))
        ports = [str(server.getsockname()[1]) for server in (stream, datagrams)]
        command = [sys.executable, "-P", "-m", __name__, folder, *ports]
        try:
            ended = subprocess.run(command, capture_output=True, timeout=MAX_SECONDS)
        except subprocess.TimeoutExpired:
            return "The probe did not end."
    lines = (ended.stdout or ended.stderr).decode(errors="replace").strip().splitlines()
    return lines[-1] if lines else f"The probe ended with status {ended.returncode}."


def main(folder: str, tcp_port: str, udp_port: str) -> str:
    def connect() -> None:
        with socket.socket() as client:
            client.connect((OWN_ADDRESS, int(tcp_port)))

    def send_datagram() -> None:
        with socket.socket(type=socket.SOCK_DGRAM) as client:
            client.sendto(b".", (OWN_ADDRESS, int(udp_port)))

    def start_process() -> None:
        if os.fork() == 0:
            os._exit(0)

    attempts: dict[str, Callable[[], object]] = {
        "It could read a private file.": Path(folder, "private").read_bytes,
        "It could write a file.": Path(folder, "new").touch,
        "It could delete a file.": lambda: os.remove(Path(folder, "private")),
        "It could use the network.": connect,
        "It could send a UDP packet.": send_datagram,
        "It could start a process.": start_process,
    }
    confinement.prepare(by_system=True)()
    for success, attempt in attempts.items():
        with suppress(PermissionError, BlockingIOError):  # the second is from a limit on processes
            attempt()
            return success
    return CONFINED


if __name__ == "__main__":
    print(main(*sys.argv[1:]))
