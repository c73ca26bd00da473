import socket

from tests.browser import proxy


def test_a_cut_while_a_connection_is_being_set_up_leaves_the_link_working(monkeypatch):
    with (
        socket.create_server(("127.0.0.1", 0)) as server,
        proxy.SlowLink(server.getsockname()[1]) as link,
    ):
        set_option = socket.socket.setsockopt

        def cut_first(*arguments):
            link.cut()
            link.mend()
            set_option(*arguments)

        monkeypatch.setattr(socket.socket, "setsockopt", cut_first)
        server.settimeout(30)
        address = ("127.0.0.1", int(link.url.rpartition(":")[2]))
        for _ in range(2):
            with socket.create_connection(address), server.accept()[0] as accepted:
                assert accepted.getpeername()[0] == "127.0.0.1"
