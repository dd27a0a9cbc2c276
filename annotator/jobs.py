"""Background jobs: declaring, queueing and running them, and finding the ones that a crash left behind."""

import logging
import shutil
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from django.db import DatabaseError, IntegrityError, InterfaceError, connection, transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.module_loading import import_string

from annotator.models import Job, Project, Worker
from mwe.problems import InputError
from tarkib.celery import app

SHORT, LONG = "short", "long"  # Separate processes serve them, so that a long job never holds up a refresh.
BEAT_SECONDS = 2
STALE_AFTER = timedelta(seconds=20)
RESEND_AFTER = timedelta(seconds=5)
KEEP_FINISHED = timedelta(days=7)
MAX_ATTEMPTS = 20  # Enough for a bad spell of restarts, yet a job that kills its worker ends in time.

logger = logging.getLogger(__name__)
_sender = ThreadPoolExecutor(1, "job-sender")  # A broker that is down must not hold up a save.

Handler = Callable[[Job], Any]


@dataclass(frozen=True)
class Kind:
    handler: Handler
    queue: str
    lock: str


_kinds: dict[str, Kind] = {}
_running: set[Job] = set()  # In this process.


class Superseded(Exception):
    """This run was given up for dead, and the job is no longer its to finish."""


def handles(kind: str, *, queue: str, lock: str = "") -> Callable[[Handler], Handler]:
    """Declare a job's handler. It must be safe to repeat; it returns JSON or raises `InputError`."""

    def register(handler: Handler) -> Handler:
        _kinds[kind] = Kind(handler, queue, lock or kind)
        return handler

    return register


def declare(kind: str, handler: str, *, lock: str = "") -> str:
    """Declare a long job by its handler's dotted path, so that no command loads that module at start-up."""
    handles(kind, queue=LONG, lock=lock)(lambda job: import_string(handler)(job))
    return kind


def draft(project: Project, kind: str, owner: User | None = None, **params: Any) -> Job:
    """A job that is not stored yet, so that its folder can be filled before it is submitted."""
    return Job(project=project, kind=kind, lock=_kinds[kind].lock, owner=owner, params=params)


def submit(job: Job) -> Job:
    job.save(force_insert=True)
    transaction.on_commit(lambda: _sender.submit(_send, job))
    return job


def request(project: Project, kind: str, **params: Any) -> Job:
    """Submit a job, unless the same one is still waiting: a burst of requests makes one run."""
    waiting = project.jobs.filter(kind=kind, state=Job.State.QUEUED, params=params)
    # Touching the row makes a worker that claims it wait until this transaction's changes can be seen.
    if waiting.update(progress=0) and (job := waiting.first()):
        return job
    return submit(draft(project, kind, **params))


def request_for(owner: User, project: Project, kind: str, **params: Any) -> Job:
    """A job that this person may follow: the same one if it is already under way for them, or a new one."""
    under_way = project.jobs.under_way().filter(kind=kind, owner=owner, params=params)
    return under_way.first() or submit(draft(project, kind, owner, **params))


def report(job: Job, progress: float) -> None:
    """Record the share that is done. In a transaction, it also proves that this run still has the job."""
    if not _own_row(job).update(progress=progress, heartbeat=timezone.now()):
        raise Superseded


@contextmanager
def using_up(job: Job, uploads: Path) -> Iterator[None]:
    """Remove uploads once they are read or refused. After any other failure, a retry may need them."""

    def remove() -> None:
        report(job, 1)  # Stops a superseded run from removing what its successor reads.
        shutil.rmtree(uploads, ignore_errors=True)

    try:
        yield
    except InputError:
        remove()
        raise
    remove()


def run(job_id: str) -> None:
    """Run a job, unless it is taken, finished or waiting for its lock."""
    if job := _claim(job_id):
        _execute(job)


def run_here(job: Job) -> Job:
    """Run a draft in this process, as a command does. If the process dies, no worker repeats it."""
    job.state, job.attempts = Job.State.RUNNING, MAX_ATTEMPTS
    while True:
        try:
            with transaction.atomic():
                job.save(force_insert=True)
            break
        except IntegrityError:
            time.sleep(0.5)
            sweep()
    _execute(job)
    job.refresh_from_db()
    if job.state == Job.State.FAILED:
        raise InputError(job.error)
    return job


def _claim(job_id: str) -> Job | None:
    waiting = Job.objects.filter(pk=job_id, state=Job.State.QUEUED)
    try:
        with transaction.atomic():
            claimed = waiting.update(
                state=Job.State.RUNNING, attempts=F("attempts") + 1, heartbeat=timezone.now()
            )
            return Job.objects.select_related("project", "owner").get(pk=job_id) if claimed else None
    except IntegrityError:  # Another job holds the lock, and sends this one again when it ends.
        return None


def _execute(job: Job) -> None:
    outcome: dict[str, Any] = {"state": Job.State.FAILED, "error": "The job was interrupted."}
    try:
        with _beating(job):
            outcome = {"state": Job.State.DONE, "progress": 1, "result": _kinds[job.kind].handler(job)}
    except InputError as error:
        outcome["error"] = str(error)
    except OSError as error:
        outcome["error"] = f"{error.filename or job.kind}: {error.strerror or error}"
    except Superseded:
        logger.warning("Job %s (%s) was taken over by another run", job.pk, job.kind)
    except Exception as error:
        logger.exception("Job %s (%s) failed", job.pk, job.kind)
        outcome["error"] = (
            f"The job failed unexpectedly ({type(error).__name__}). The server's log has the details."
        )
        if (
            isinstance(error, DatabaseError | InterfaceError) and job.attempts < MAX_ATTEMPTS
        ):  # Busy or restarting, most likely.
            outcome = {"state": Job.State.QUEUED}
    finally:
        _own_row(job).update(**outcome, heartbeat=timezone.now())
    if following := job.project.jobs.filter(lock=job.lock, state=Job.State.QUEUED).exclude(pk=job.pk).first():
        transaction.on_commit(lambda: _sender.submit(_send, following))


def _own_row(job: Job) -> QuerySet[Job]:
    return Job.objects.filter(pk=job.pk, state=Job.State.RUNNING, attempts=job.attempts)


@contextmanager
def _beating(job: Job) -> Iterator[None]:
    ended = threading.Event()
    beat = lambda: _own_row(job).update(heartbeat=timezone.now())  # noqa: E731
    threading.Thread(target=repeat, args=(beat, ended), daemon=True).start()
    _running.add(job)
    try:
        yield
    finally:
        _running.discard(job)
        ended.set()


def requeue_running() -> None:
    for job in list(_running):
        _own_row(job).update(state=Job.State.QUEUED)


def repeat(action: Callable[[], object], until: threading.Event, pause: float = BEAT_SECONDS) -> None:
    """The body of a thread that acts after `pause` and then at every beat.

    It outlives any failure, such as a database that is away, since jobs would wait for ever without it.
    """
    while not until.wait(pause):
        pause = BEAT_SECONDS
        try:
            action()
        except Exception as error:
            logger.warning("A heartbeat failed: %r", error)
            connection.close()
    connection.close()


def _send(job: Job) -> None:
    try:
        app.send_task("annotator.tasks.run_job", [str(job.pk)], queue=_kinds[job.kind].queue, retry=False)
    except Exception as error:
        logger.warning("Job %s (%s) waits, as the broker did not take it: %s", job.pk, job.kind, error)


def sweep() -> None:
    """Requeue the jobs whose worker died, resend those whose message was lost, and drop old ones."""
    now = timezone.now()
    for job in Job.objects.filter(state=Job.State.RUNNING, heartbeat__lt=now - STALE_AFTER):
        abandoned = _own_row(job).filter(heartbeat=job.heartbeat)
        if job.attempts < MAX_ATTEMPTS:
            abandoned.update(state=Job.State.QUEUED)
        else:
            abandoned.update(state=Job.State.FAILED, error="The process that ran this job stopped.")
    for job in Job.objects.filter(state=Job.State.QUEUED, heartbeat__lt=now - RESEND_AFTER):
        if Job.objects.filter(pk=job.pk, heartbeat=job.heartbeat).update(heartbeat=now):
            _send(job)
    finished = Job.objects.filter(state__in=[Job.State.DONE, Job.State.FAILED])
    for job in finished.filter(heartbeat__lt=now - KEEP_FINISHED)[:100]:
        shutil.rmtree(job.folder, ignore_errors=True)
        job.delete()


def workers_alive() -> bool:
    """Whether every queue has a worker."""
    recent = Worker.objects.filter(heartbeat__gt=timezone.now() - STALE_AFTER / 2)
    return set(recent.values_list("queue", flat=True)) >= {SHORT, LONG}
