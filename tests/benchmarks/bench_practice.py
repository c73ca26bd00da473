"""How soon `practice` shows a question, and then its steps, over every kind. It has no peer."""

import contextlib
import statistics
import tempfile
import time
from random import Random

from snakekit.drills.drill import Drill
from snakekit.exercises.catalog import LESSONS
from snakekit.exercises.practising.topics import of_lesson
from snakekit.exercises.practising.widget import Practice
from snakekit.language.catalog import languages
from snakekit.language.choice import speaking


def waits_for(topic, seed):
    """Return the processor milliseconds to ask a question, and to explain it."""
    started = time.process_time()
    practice = Practice([topic], Random(seed))
    asked = time.process_time()
    practice.handle({"round": 1, "action": "explain", "typed": []})
    return (asked - started) * 1000, (time.process_time() - asked) * 1000


def main(quick=False):
    for language in languages():
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder), speaking(language):
            topics = [topic for lesson in LESSONS for topic in of_lesson(lesson)]
            drills = [topic for topic in topics if isinstance(topic.source, Drill)]
            seeds = range(1 if quick else 5)
            rounds = [(*waits_for(topic, seed), topic.name) for topic in drills for seed in seeds]
        print(f"{language}: {len(rounds)} rounds of {len(drills)} kinds")
        for place, step in enumerate(["a question", "its steps"]):
            waits = [(each[place], each[-1]) for each in rounds]
            median = statistics.median(wait for wait, _ in waits)
            print("  {}: median {:.0f} ms, slowest {:.0f} ms, {}".format(step, median, *max(waits)))


if __name__ == "__main__":
    main()
