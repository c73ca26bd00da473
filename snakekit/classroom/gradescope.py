"""Export an assignment as a Gradescope autograder, and be that autograder."""

import json
import sys
import zipfile
from contextlib import closing
from importlib.metadata import requires
from pathlib import Path
from typing import Any

from snakekit.classroom.collecting.inbox import Inbox
from snakekit.classroom.errors import Refused, Unreadable
from snakekit.classroom.handing_out.assignment import DESCRIPTION, Assignment, load
from snakekit.classroom.marking.marker import Marker
from snakekit.exercises.catalog import PACKAGE

# Gradescope's images may have a Python that is too old, so uv brings its own.
SETUP = """\
#!/usr/bin/env bash
set -euo pipefail
apt-get update
apt-get install -y python3-venv libseccomp2
cd /autograder
python3 -m venv tools
tools/bin/pip install uv
tools/bin/uv venv --python {python} venv
tools/bin/uv pip install --python venv/bin/python -r source/requirements.txt
"""
RUN = """\
#!/usr/bin/env bash
root="${AUTOGRADER_ROOT:-/autograder}"
export PATH="$root/venv/bin:$PATH" PYTHONPATH="$root/source"
exec python -P -m snakekit.classroom.gradescope "$root"
"""


def export(assignment: Assignment, out: Path) -> None:
    """Write the zip. It carries this very snakekit, so that marks match those of `grade`."""
    own_files = dict.fromkeys(task.file for task in assignment.tasks if task.file)
    inside = {file: Path(f"exercises/{n}-{file.name}") for n, file in enumerate(own_files, 1)}
    tasks = [task._replace(file=task.file and inside[task.file]) for task in assignment.tasks]
    needed = [line for line in requires("snakekit") or [] if "extra ==" not in line]
    texts = {
        "setup.sh": SETUP.format(python="{}.{}".format(*sys.version_info)),
        "run_autograder": RUN,
        "requirements.txt": "".join(f"{line}\n" for line in needed if "jupyterlab" not in line),
        DESCRIPTION: assignment._replace(folder=Path(), tasks=tasks).as_toml(),
    }
    out.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name, text in texts.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, so that the mode counts even if made on Windows
            entry.external_attr = (0o100755 if text.startswith("#!") else 0o100644) << 16
            archive.writestr(entry, text)
        for file, path in inside.items():
            archive.write(file, path)
        for file in sorted(PACKAGE.rglob("*")):
            if file.is_file() and "__pycache__" not in file.parts:
                archive.write(file, file.relative_to(PACKAGE.parent))


def results(root: Path, by_system: bool) -> dict[str, Any]:
    """Mark the one submission under `root`, in the form of Gradescope's results.json."""
    assignment, inbox = load(root / "source"), Inbox(root / "submission")
    with closing(Marker(assignment, inbox, by_system=by_system)) as marker:
        try:
            program, file, _ = marker.read([file for file in inbox.files() if not file.is_folder])
        except Unreadable as error:
            return {"score": 0, "output": f"Nothing was marked. {error}. Please submit again."}
        tests = []
        for name, (finding, section) in marker.judge_all(program).items():
            most = assignment.points[name]
            tests.append(
                {
                    "name": name,
                    "score": round(finding.credit * most, 2),
                    "max_score": most,
                    "output": "\n\n".join([section.text, *section.remarks]),
                    "output_format": "text",
                    "visibility": "visible",
                }
            )
    return {"output": f"Marked from {file.name}.", "tests": tests}


def main(root: Path) -> None:
    try:
        marks = results(root, by_system=sys.platform == "linux")
    except Refused:  # no Landlock, but Gradescope gives each submission a container of its own
        marks = results(root, by_system=False)
    (root / "results").mkdir(exist_ok=True)
    (root / "results" / "results.json").write_text(json.dumps(marks), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
