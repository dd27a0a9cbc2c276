"""What a Celery worker does: run the jobs that it is sent, and show that it is alive."""

import os
import socket
import threading
from typing import Any

from celery import shared_task
from celery.signals import worker_ready
from django.utils import timezone

from annotator import jobs
from annotator.models import Worker

_stopped = threading.Event()


def worker_name(queue: str) -> str:
    return f"{queue}-{os.getpid()}@{socket.gethostname()}"


@shared_task
def run_job(job_id: str) -> None:
    jobs.run(job_id)


@worker_ready.connect
def start_beating(sender: Any, **_: Any) -> None:
    queue = next(iter(sender.app.amqp.queues.consume_from))

    def beat() -> None:
        # One statement: in a transaction, this thread would hold up saves while it waits for a job's thread.
        Worker(name=sender.hostname, queue=queue, heartbeat=timezone.now()).save()
        if gone := Worker.objects.filter(heartbeat__lt=timezone.now() - jobs.STALE_AFTER):
            gone.delete()
        jobs.sweep()

    threading.Thread(target=jobs.repeat, args=(beat, _stopped, 0), daemon=True).start()


def hand_back(name: str) -> None:
    """Before a worker stops: say that it is gone, and let another start its jobs without waiting."""
    _stopped.set()
    Worker.objects.filter(name=name).delete()
    jobs.requeue_running()
