"""Print what `check` tells each answer of a bank, for a reader who did not write the advice.

python -m tests.exercises.blind FOLDER
"""

import sys
from pathlib import Path

from tests.exercises.banks import entries_in
from tests.exercises.transcript import checked_alone

if __name__ == "__main__":
    for file in sorted(Path(sys.argv[1]).glob("*.txt")):
        for number, entry in enumerate(entries_in(file), 1):
            print(f"=== {file.stem}.{number} {entry.heading}\n{entry.code.rstrip()}")
            print(f"--- the learner is told:\n{checked_alone(entry).result.message}\n")
