"""Celery workers as child processes: one for each queue, started again if it dies."""

import logging
import os
import subprocess
import sys
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

QUEUES = ("short", "long")

logger = logging.getLogger(__name__)


@contextmanager
def running_workers() -> Iterator[None]:
    stopping = threading.Event()
    keepers = [
        threading.Thread(target=_keep_running, args=(queue, stopping), daemon=True) for queue in QUEUES
    ]
    for keeper in keepers:
        keeper.start()
    try:
        yield
    finally:
        stopping.set()
        for keeper in keepers:
            keeper.join()


def _keep_running(queue: str, stopping: threading.Event) -> None:
    while not stopping.is_set():
        # In a group of its own, Ctrl-C does not reach it. Its input closes when we end, however we end.
        command = [sys.executable, "-P", "-m", __name__, queue]
        with subprocess.Popen(command, stdin=subprocess.PIPE, process_group=0) as worker:
            while worker.poll() is None and not stopping.wait(0.5):
                pass
        if not stopping.wait(1):
            logger.warning("The %s worker ended with status %s; starting it again", queue, worker.returncode)


def _work(queue: str) -> None:
    from tarkib.site import load_django

    if queue == "long":
        os.nice(19)  # People who are saving come first.
    load_django()
    from annotator import tasks
    from tarkib.celery import app

    name = tasks.worker_name(queue)

    def end_with_parent() -> None:
        os.read(sys.stdin.fileno(), 1)
        try:
            tasks.hand_back(name)
        finally:
            os._exit(0)  # Jobs are safe to repeat, so there is no need to wait for a long one.

    threading.Thread(target=end_with_parent, daemon=True).start()
    quiet = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
    app.worker_main(
        ["--quiet", "worker", "--pool=threads", "--concurrency=2", f"-Q{queue}", f"-n{name}", *quiet]
    )


if __name__ == "__main__":
    os.environ["CELERY_SKIP_CHECKS"] = "1"  # Django's checks would load every page's code.
    warnings.filterwarnings("ignore", "You're running the worker with superuser")  # It takes no pickles.
    _work(sys.argv[1])
