"""A real server with a worked-in project, on either database."""

import os
import re
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

import psycopg2

from benchmarks.harness import SCRATCH
from tests.support.services import children, services
from tests.support.site import Site, installation

Environment = dict[str, str]


@contextmanager
def installations(database: str) -> Iterator[Callable[[], Environment]]:
    """Yields a function that makes an empty installation. They all end with the block."""
    SCRATCH.mkdir(exist_ok=True)
    with ExitStack() as stack:
        stack.enter_context(mock.patch.dict(os.environ))
        for name in ("DATABASE_URL", "REDIS_URL"):
            os.environ.pop(name, None)
        if database == "postgres":
            os.environ.update(stack.enter_context(services())[0])
        # Training by itself would take one of the cores from under the timings.
        os.environ["TARKIB_TRAINING"] = "manual"
        yield lambda: stack.enter_context(installation(stack.enter_context(TemporaryDirectory(dir=SCRATCH))))


@contextmanager
def job_waiter(environment: Environment) -> Iterator[Callable[[], None]]:
    """Yields a function that returns once no job is under way. It asks the database, to spare the server."""
    if url := environment.get("DATABASE_URL"):
        connection = psycopg2.connect(url)
        connection.autocommit = True
    else:
        connection = sqlite3.connect(Path(environment["TARKIB_HOME"], "tarkib.sqlite3"), timeout=60)
    with closing(connection):
        yield partial(_finish_jobs, connection.cursor())


def _finish_jobs(cursor: sqlite3.Cursor) -> None:
    while True:
        cursor.execute("SELECT kind, error FROM annotator_job WHERE state IN ('queued', 'running', 'failed')")
        if not (unfinished := cursor.fetchall()):
            return
        if failed := [job for job in unfinished if job[1]]:
            raise RuntimeError(f"a job failed: {failed}")
        time.sleep(0.02)


def peak_megabytes(site: Site) -> float:
    """Of the largest of the server and its workers, since the last call. It is 0 except on Linux."""
    peaks = [0]
    for pid in [site.process.pid, *children(site.process.pid)]:
        with suppress(OSError):
            peaks += map(int, re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text()))
            Path(f"/proc/{pid}/clear_refs").write_text("5")  # Resets the peak.
    return max(peaks) / 1024
