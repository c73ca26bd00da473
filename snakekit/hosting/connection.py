"""A kernel connection for a Jupyter server that carries a game."""

from typing import Any

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection


class NoDelay(ZMQChannelsWebsocketConnection):
    """Sends each frame at once. TCP would hold some back, to join them with later messages."""

    def connect(self) -> Any:
        self.websocket_handler.set_nodelay(True)
        return super().connect()


SERVER_OPTION = f"--ServerApp.kernel_websocket_connection_class={__name__}.NoDelay"
