"""Keeps a canvas's picture over a reload, when nobody has said how to draw it again."""

from ipycanvas import Canvas
from ipywidgets import Image


class LastPicture:
    """The page sends the picture only while the game is idle: each one costs many frames."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._always_sent = canvas.sync_image_data  # a learner may have asked for that

    def keep(self) -> None:
        self.canvas.sync_image_data = True

    def forget(self) -> None:
        if not self._always_sent:
            self.canvas.sync_image_data = False
            self.canvas.set_trait("image_data", None)

    def paint(self) -> None:
        """Paint the picture that was kept. ipycanvas restores it too, but may never show it."""
        if self.canvas.image_data:
            self.canvas.save()
            self.canvas.reset_transform()
            self.canvas.clear()
            self.canvas.draw_image(Image(value=self.canvas.image_data))
            self.canvas.restore()
