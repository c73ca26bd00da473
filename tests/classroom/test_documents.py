import json
import tracemalloc
from pathlib import Path

import pytest

from snakekit.classroom.collecting.documents import Document, fill, read_documents
from snakekit.classroom.collecting.inbox import Inbox
from snakekit.classroom.errors import Unreadable

CODE = "x = [NaN, '\\ud83d', 'é😀']"


def cells_in(name, content):
    fill(document := Document(name, []), content)
    return document.cells


def with_output(output, **options):
    cell = {"cell_type": "code", "outputs": [{"data": output}], "source": [CODE]}
    return json.dumps({"cells": [cell]}, **options)


@pytest.mark.parametrize(
    "content",
    [
        with_output([float("nan"), 1, float("-inf")], indent=1).encode(),
        with_output([float("nan"), 1, float("inf")]).encode(),
        with_output("half a letter: \ud83d").encode(),
        with_output("", ensure_ascii=False).encode("utf-8-sig"),
        with_output("", ensure_ascii=False).encode("utf-16"),
    ],
)
def test_what_python_or_notepad_wrote_is_read(content):
    assert [cell.source for cell in cells_in("a.ipynb", content)] == [CODE]


@pytest.mark.parametrize(
    "content", [b" ", b"[]", b"{}", b'{"cells": 3}', b'{"a":' + b"[" * 10**5, b'{"cells": "\xff"}']
)
def test_anything_else_is_unreadable(content):
    with pytest.raises(Unreadable):
        cells_in("a.ipynb", content)


def test_output_is_never_loaded():
    path = Path("a.ipynb")
    path.write_text(with_output(["😀 line\n"] * 300_000, ensure_ascii=False), encoding="utf-8")
    tracemalloc.start()
    (document,) = read_documents(Inbox(path), Inbox(path).files())
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert document.code == [CODE]
    assert peak < 1.2 * path.stat().st_size
