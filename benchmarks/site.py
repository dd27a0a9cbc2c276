"""A real server with a worked-in project, on either database."""

import os
import re
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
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


class Jobs(AbstractContextManager):
    """Follows an installation's jobs in its database, since asking the server would slow them."""

    def __init__(self, environment: Environment) -> None:
        if url := environment.get("DATABASE_URL"):
            self.connection = psycopg2.connect(url)
            self.connection.autocommit = True
        else:
            self.connection = sqlite3.connect(Path(environment["TARKIB_HOME"], "tarkib.sqlite3"), timeout=60)

    def __exit__(self, *_: object) -> None:
        self.connection.close()

    def _where(self, condition: str) -> list[tuple[str, str]]:
        cursor = self.connection.cursor()
        cursor.execute(f"SELECT kind, error FROM annotator_job WHERE {condition}")
        return cursor.fetchall()

    def failed(self) -> list[tuple[str, str]]:
        return self._where("state = 'failed'")

    def wait(self) -> None:
        while self._where("state IN ('queued', 'running')"):
            time.sleep(0.02)

    def finish(self) -> None:
        self.wait()
        if failed := self.failed():
            raise RuntimeError(f"a job failed: {failed}")


def peak_megabytes(site: Site) -> float:
    """Of the largest of the server and its workers, since the last call. It is 0 except on Linux."""
    peaks = [0]
    for pid in [site.process.pid, *children(site.process.pid)]:
        with suppress(OSError):
            peaks += map(int, re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{pid}/status").read_text()))
            Path(f"/proc/{pid}/clear_refs").write_text("5")  # Resets the peak.
    return max(peaks) / 1024
