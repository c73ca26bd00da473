"""A slow link to a local server: a TCP proxy that delays, stalls or drops what passes through."""

import queue
import socket
import threading
import time
from contextlib import suppress


class SlowLink:
    """Listens on `url`, and adds `round_trip` seconds, which can be changed at any time."""

    def __init__(self, port, round_trip=0.0):
        self.round_trip = round_trip
        self._port = port
        self._sockets = []
        self._flowing = threading.Event()
        self._flowing.set()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listener.getsockname()[1]}"

    def __enter__(self):
        in_background(self._accept)
        return self

    def __exit__(self, *_):
        self._sockets.append(self._listener)
        self.cut()
        self.mend()
        for connection in self._sockets:
            connection.close()

    def stall(self):
        """Pass nothing on until `mend`, and tell neither end, as when the Wi-Fi goes."""
        self._flowing.clear()

    def cut(self):
        """End every connection, and stall new ones until `mend`."""
        self.stall()
        # A browser connects again at once, and `_accept` would die of a socket closed under it.
        for connection in list(self._sockets):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def mend(self):
        self._flowing.set()

    def _accept(self):
        while True:
            near, _ = self._listener.accept()
            far = socket.create_connection(("127.0.0.1", self._port))
            for source, target in ((near, far), (far, near)):
                target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                on_the_way = queue.SimpleQueue()
                in_background(self._read, source, on_the_way)
                in_background(self._write, target, on_the_way)
            self._sockets += [near, far]

    def _read(self, source, on_the_way):
        try:
            while data := source.recv(65536):
                on_the_way.put((time.monotonic() + self.round_trip / 2, data))
        finally:
            on_the_way.put(None)

    def _write(self, target, on_the_way):
        for due, data in iter(on_the_way.get, None):
            time.sleep(max(0, due - time.monotonic()))
            self._flowing.wait()
            target.sendall(data)
        target.shutdown(socket.SHUT_WR)


def in_background(function, *arguments):
    def run():
        with suppress(OSError):  # a closed socket is how each of these threads ends
            function(*arguments)

    threading.Thread(target=run, daemon=True).start()
