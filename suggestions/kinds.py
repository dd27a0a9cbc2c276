"""This app's jobs."""

import time
from collections.abc import Callable

from annotator import jobs
from annotator.models import Job

TRAINING = jobs.declare("training", "suggestions.training.train")
BENCHMARK = jobs.declare("benchmark", "suggestions.benchmarking.carry_out")
REPORT_SECONDS = 0.5


def reporter(job: Job) -> Callable[[float], None]:
    """Stores a system's progress now and then, and raises once the job is cancelled."""
    due = 0.0

    def report(share: float) -> None:
        nonlocal due
        if time.monotonic() >= due:
            jobs.report(job, share)
            due = time.monotonic() + REPORT_SECONDS

    return report
