"""A Jupyter server extension that sends each frame at once. Installing snakekit turns it on."""

from typing import Any

from jupyter_server.serverapp import ServerApp
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection

SETTING = "kernel_websocket_connection_class"


class NoDelay(ZMQChannelsWebsocketConnection):
    """TCP would hold some frames back, to join them with later messages."""

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    if server.web_app.settings[SETTING] is ZMQChannelsWebsocketConnection:  # a gateway has its own
        server.web_app.settings[SETTING] = NoDelay
