"""The checker, as marking uses it."""

import json
from typing import Any, NamedTuple

from snakekit.classroom.collecting.notebooks import statements_in
from snakekit.classroom.handing_out.assignment import Assignment, Task
from snakekit.classroom.handing_out.handout import needed_imports
from snakekit.classroom.marking import answers, examining
from snakekit.classroom.marking.sandbox import Stopped
from snakekit.classroom.record.entries import digest
from snakekit.exercises.result import Result as Result

UNJUDGED = examining.UNJUDGED


class Program(answers.Program):
    def __init__(self, cells: list[str]) -> None:
        notebook = {"cells": [{"cell_type": "code", "source": cell} for cell in cells]}
        super().__init__(statements_in("a.ipynb", json.dumps(notebook).encode()))


class Answer(NamedTuple):
    source: str
    inner: answers.Answer


def fingerprint(task: Task) -> str:
    return digest(task.exercise.source, task.file and task.file.read_bytes())


class Examiner:
    def __init__(self, assignment: Assignment, by_system: bool) -> None:
        self.imports = needed_imports(assignment)
        self.exercises = {task.exercise.name: task.exercise for task in assignment.tasks}
        self.inner = examining.Examiner(list(self.exercises.values()), by_system)

    def answers(self, program: Program) -> dict[str, Answer]:
        whole = answers.Program(self.imports + program.statements)
        found = {name: whole.answer(name) for name in self.exercises}
        return {name: Answer(each.code, each) for name, each in found.items()}

    def results(self, given: dict[str, Answer]) -> dict[str, Result]:
        plans = [(n, a.inner.runnable, self.exercises[n].plan(True)) for n, a in given.items()]
        replies: list[Any]
        try:
            replies = self.inner.ask(plans)
        except Stopped:
            replies = [None] * len(given)
        results = {}
        for (name, answer), reply in zip(given.items(), replies, strict=True):
            results[name], problems = self.inner.result(self.exercises[name], answer.inner, reply)
            if not results[name].passed:
                results[name].notes += (answer.inner.errors or problems)[:3]
                if (count := answer.inner.definitions) > 1:
                    results[name].notes.append(f"You define it {count} times. The last one counts.")
        return results

    def close(self) -> None:
        self.inner.sandbox.close()
