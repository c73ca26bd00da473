"""Share the marking among the cores."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from snakekit.classroom.collecting.documents import Document, read_documents
from snakekit.classroom.collecting.inbox import File, Inbox
from snakekit.classroom.errors import Refused
from snakekit.classroom.handing_out.assignment import load
from snakekit.classroom.marking.marker import Earlier, Marked, Marker
from snakekit.classroom.marking.sandbox import HASH_SEED
from snakekit.language.catalog import ENGLISH
from snakekit.language.choice import speak

MAX_WORKERS = 61  # Windows can wait on no more
MAX_TOGETHER = 16  # jobs that go to a worker, and then into the record, in one step

marker: Marker  # each worker process has its own
inbox: Inbox


class Job(NamedTuple):
    """One student's new files, or else the documents that the record has kept."""

    id: str
    files: list[File]
    documents: list[Document]
    earlier: Earlier


class Done(NamedTuple):
    id: str
    documents: list[Document]
    marked: Marked


class Setting(NamedTuple):
    assignment: Path
    inbox: Path
    by_system: bool
    handed_out: list[str]
    has_own_exercises: bool


def mark_all(
    jobs: Iterable[Job], count: int, setting: Setting, cores: int | None
) -> Iterator[list[Done]]:
    """Yield the results a few at a time. Few jobs wait, so memory does not grow with the class."""
    workers = min(cores or usable_cores(), count, MAX_WORKERS)
    together = min(count // (4 * workers) + 1, MAX_TOGETHER)
    waiting, started = iter(jobs), deque[Future[list[Done]]]()
    with pool_of(workers, setting) as pool:
        while True:
            while len(started) < 4 * workers and (some := list(islice(waiting, together))):
                started.append(pool.submit(mark_some, some))
            if not started:
                return
            yield started.popleft().result()


@contextmanager
def pool_of(workers: int, setting: Setting) -> Iterator[ProcessPoolExecutor]:
    """The workers make the key. An instructor's solution may depend on the order of a set, so for
    one of those they start afresh, with the hash seed that the answers will have."""
    context = multiprocessing.get_context("spawn" if setting.has_own_exercises else None)
    pool = ProcessPoolExecutor(workers, context, start_worker, (setting,))
    variables = dict(os.environ)
    os.environ["PYTHONHASHSEED"] = HASH_SEED
    try:
        yield pool
    except BrokenExecutor as error:
        raise Refused("A marking process was killed. Grade again to go on from here.") from error
    finally:
        pool.shutdown(cancel_futures=True)
        os.environ.pop("PYTHONHASHSEED")
        os.environ.update(variables)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def start_worker(setting: Setting) -> None:
    global marker, inbox
    speak(ENGLISH)  # whatever folder the instructor is in
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the main process decides when to stop
    gc.set_threshold(20_000)  # judging makes many objects and little garbage
    threading.Thread(target=end_with_parent, daemon=True).start()
    marker = Marker(load(setting.assignment), setting.by_system, setting.handed_out)
    inbox = Inbox(setting.inbox)


def end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def mark_some(jobs: list[Job]) -> list[Done]:
    done = []
    for job in jobs:
        documents = job.documents or read_documents(inbox, job.files)
        done.append(Done(job.id, documents, marker.mark(documents, job.earlier)))
    return done
