"""Folders, lessons and zips for the tests of moving work."""

import io
import json
import os
import re
from pathlib import Path
from zipfile import ZipFile

from snakekit.exercises.catalog import shipped_lessons
from snakekit.saved.archive import unzipped, zipped
from snakekit.saved.backup import WorkFolder
from snakekit.saved.merging import restore
from snakekit.saved.originals import Originals

ORIGINALS = Originals(shipped_lessons())
LESSON = "07-food.ipynb"  # its exercises are eats and place_food
HOUR = 3600
NOON = 1.7e9


def write(path, content, modified=NOON):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    os.utime(path, (modified, modified))


def lesson_with(*typed, count=None, **answers):
    """Return the lesson with these code cells added, and with these bodies in its stubs."""
    notebook = json.loads((shipped_lessons() / LESSON).read_bytes())
    for cell in notebook["cells"]:
        for name, body in answers.items():
            if f"exercise:{name}" in cell["metadata"].get("tags", []):
                cell["source"] = f"def {name}():\n    return {body}"
    for text in typed:
        notebook["cells"].append({"cell_type": "code", "source": text, "execution_count": count})
    return json.dumps(notebook).encode()


def download(folder, originals=ORIGINALS):
    return zipped(WorkFolder(Path(folder), originals).back_up())


def upload(folder, content, originals=ORIGINALS):
    Path(folder).mkdir(exist_ok=True)
    return restore(WorkFolder(Path(folder), originals), unzipped(content))


def contents(folder):
    names = (stamp.name for stamp in WorkFolder(Path(folder), ORIGINALS).stamps())
    return {str(name): (Path(folder) / name).read_bytes() for name in names}


def copy_named_in(note):
    return re.search(r" is (\S+-\d+\.\w+)\.", note)[1]


def zip_of(files):
    content = io.BytesIO()
    with ZipFile(content, "w") as writer:
        for name, text in files.items():
            writer.writestr(name, text)
    return content.getvalue()
