"""Stands in for `matplotlib.figure` in the browser, and records the lines that it is given."""

import json


class Figure:
    """It is its own axes too, and does nothing for any other call."""

    def __init__(self, **_):
        self.lines = {}

    def __getattr__(self, name):
        return self

    def __call__(self, *_, **__):
        return self

    def plot(self, xs, ys, *_, label, **__):
        self.lines[label] = list(zip(xs, ys, strict=True))

    def savefig(self, file, **_):
        file.write(f'<svg xmlns="http://www.w3.org/2000/svg"><!--{json.dumps(self.lines)}--></svg>')
