"""Export an assignment as a Gradescope autograder, and be that autograder."""

import json
import sys
import zipfile
from contextlib import closing
from importlib.metadata import requires
from pathlib import Path
from typing import Any

from snakekit.classroom.collecting.documents import read_documents
from snakekit.classroom.collecting.inbox import Inbox
from snakekit.classroom.errors import Refused
from snakekit.classroom.handing_out.assignment import DESCRIPTION, Assignment, load
from snakekit.classroom.handing_out.own_files import own_file
from snakekit.classroom.marking import probe
from snakekit.classroom.marking.marker import Earlier, Marked, Marker
from snakekit.classroom.record.entries import Feedback, Finding, Part
from snakekit.exercises.catalog import PACKAGE
from snakekit.language import N_, gettext
from snakekit.language.catalog import ENGLISH
from snakekit.language.choice import current_language, speak, speaking
from snakekit.language.retelling import retold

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
export PYTHONHASHSEED=0  # as in the sandbox
export SNAKEKIT_MAX_MEMORY=500000000  # the container has 768 MB, which the marker shares
exec python -P -m snakekit.classroom.gradescope "$root"
"""
FAILS_HIDDEN = N_(
    "Your answer fails on a case that check() does not try. Your instructor can see it."
)


def export(assignment: Assignment, out: Path, weak_sandbox: bool) -> None:
    """Write the zip. It carries this very snakekit, so that marks match those of `grade`."""
    if not assignment.tasks:
        raise Refused(f"{assignment.folder} has only written questions. Set those in Gradescope.")
    own_files = dict.fromkeys(task.file for task in assignment.tasks if task.file)
    places = {file: Path(f"exercises/{n}/{file.name}") for n, file in enumerate(own_files, 1)}
    texts, files = texts_for(assignment, places, weak_sandbox), files_for(places)
    out.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name, text in texts.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3  # Unix, so that the mode counts even if made on Windows
            entry.external_attr = (0o100755 if text.startswith("#!") else 0o100644) << 16
            archive.writestr(entry, text)
        for file, place in files:
            archive.write(file, place)


def texts_for(assignment: Assignment, places: dict[Path, Path], weak: bool) -> dict[str, str]:
    """Return the files that are written for the zip. `places` has where each own file goes."""
    tasks = [task._replace(file=task.file and places[task.file]) for task in assignment.tasks]
    needed = [line for line in requires("snakekit") or [] if "extra ==" not in line]
    return {
        "setup.sh": SETUP.format(python="{}.{}".format(*sys.version_info)),
        "run_autograder": f"{RUN.rstrip()} --weak-sandbox\n" if weak else RUN,
        "requirements.txt": "".join(f"{line}\n" for line in needed if "jupyterlab" not in line),
        DESCRIPTION: assignment._replace(folder=Path(), tasks=tasks).as_toml(),
    }


def files_for(places: dict[Path, Path]) -> list[tuple[Path, Path]]:
    """Return each file that is copied into the zip, with its path there."""
    files = []
    for own, place in places.items():
        for file in own_file(own).files:
            if not file.is_relative_to(own.parent):
                raise Refused(f"{own} reads {file}. Put that in its folder, to go with it.")
            files.append((file, place.parent / file.relative_to(own.parent)))
    for file in sorted(PACKAGE.rglob("*")):
        if file.is_file() and "__pycache__" not in file.parts:
            files.append((file, file.relative_to(PACKAGE.parent)))
    return files


def results(root: Path, by_system: bool) -> dict[str, Any]:
    """Mark the one submission under `root`, in the form of Gradescope's results.json."""
    inbox = Inbox(root / "submission")
    with closing(Marker(load(root / "source"), by_system)) as marker:
        marked = marker.mark(read_documents(inbox, inbox.files()), Earlier())
    with speaking(marked.language):
        return results_from(marked, marker.parts)


def results_from(marked: Marked, parts: dict[str, Part]) -> dict[str, Any]:
    if marked.problem:
        # Translators: {reason} is a sentence or two.
        words = gettext("Nothing was marked. {reason} Please submit again.")
        output = words.format(reason=retold(marked.problem))
        return {"score": 0, "output": output, "output_format": "text"}
    tests = [
        test
        for name, part in parts.items()
        if not part.question  # Gradescope has its own way to mark by hand
        for test in tests_of(name, part.points, marked.findings[name], marked.feedback[name])
    ]
    files = dict.fromkeys(finding.file for finding in marked.findings.values() if finding.file)
    source = gettext("Marked from {files}.").format(files=", ".join(files))
    output = "\n".join([source, *map(retold, marked.doubts)])
    score = round(sum(test["score"] for test in tests), 2)
    return {"score": score, "output": output, "output_format": "text", "tests": tests}


def tests_of(name: str, most: float, finding: Finding, feedback: Feedback) -> list[dict[str, Any]]:
    """A hidden case goes in an entry of its own, for the instructor.

    Were it shown later, as with "after_published", Gradescope would hide the total until then.
    """
    told = feedback.told_in(current_language())
    text = gettext(FAILS_HIDDEN) if feedback.on_hidden_case else told.text
    test = {
        "name": name,
        "score": round((finding.credit or 0) * most, 2),
        "max_score": most,
        "output": "\n\n".join(filter(None, [text, retold(finding.doubt)])),
        "output_format": "text",
        "visibility": "visible",
    }
    details = {"name": f"{name}: the hidden case", "score": 0, "max_score": 0, "status": "failed"}
    hidden = test | details | {"output": feedback.text, "visibility": "hidden"}
    return [test, hidden] if feedback.on_hidden_case else [test]


def main(root: Path, weak_sandbox: bool) -> None:
    """A refusal writes no results, so Gradescope shows a failed run and not a mark of 0."""
    speak(ENGLISH)
    try:
        if not weak_sandbox:
            probe.require()
        marks = results(root, by_system=not weak_sandbox)
    except Refused as refusal:
        sys.exit(refusal.message)
    (root / "results").mkdir(exist_ok=True)
    (root / "results" / "results.json").write_text(json.dumps(marks), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), "--weak-sandbox" in sys.argv)
