"""Many runs of `grade` in a few seconds, some of them killed on the way."""

import os
from collections import defaultdict
from itertools import count

from snakekit.checker.pipeline import result_for_source
from snakekit.classroom import grading
from snakekit.classroom.collecting.inbox import Inbox
from snakekit.classroom.handing_out.assignment import load
from snakekit.classroom.marking import workers
from snakekit.classroom.marking.examining import Examiner
from snakekit.classroom.marking.marker import Marker
from snakekit.classroom.record.store import Record
from snakekit.language.choice import current_language
from tests.classroom.samples import snakekit


def killed_at(step, *arguments):
    """Run a command in a process that dies, with no clean-up, just before its `step`th write."""

    def mortal(function):
        return lambda *given: os._exit(9) if next(steps) == step else function(*given)

    steps = count()
    if (child := os.fork()) == 0:
        try:
            os.replace, Record.put = mortal(os.replace), mortal(Record.put)
            snakekit(*arguments)
        finally:
            os._exit(0)
    os.waitpid(child, 0)


def mark_in_this_process(monkeypatch):
    """Run each version of an answer once, with no worker and no sandbox."""
    known = defaultdict(dict)

    def mark_all(jobs, _count, setting, _cores):
        marker = Marker(load(setting.assignment), False, setting.handed_out)
        monkeypatch.setattr(workers, "marker", marker, raising=False)
        monkeypatch.setattr(workers, "inbox", Inbox(setting.inbox), raising=False)
        return (workers.mark_some([job]) for job in jobs)

    def results(examiner, answers):
        said = known[current_language()]
        for name, answer in answers.items():
            if answer not in said:
                said[answer] = result_for_source(examiner.keys[name], answer)[0]
        return {name: said[answer] for name, answer in answers.items()}

    monkeypatch.setattr(grading, "mark_all", mark_all)
    monkeypatch.setattr(Examiner, "results", results)
