"""Timing the site at one size on one database."""

import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import partial

from benchmarks import changes, reads
from benchmarks.browser import time_pages
from benchmarks.commands import Commands
from benchmarks.inputs import Inputs
from benchmarks.project import STEPS, WorkedProject, train
from benchmarks.report import Report
from benchmarks.site import Jobs, installations, peak_megabytes
from tests.support.site import Site

PARTS = ["reads", "pages", "writes", "batch"]
NAME, AMOUNT, REQUESTS = "timed", 3, 5


def time_site(
    database: str, inputs: Inputs, parts: Collection[str], commands: Commands
) -> set[tuple[str, str]]:
    """Returns the routes that it reached. Working the project in is timed too, whatever the parts."""
    report = commands.report
    with installations(database) as new_installation:
        env = new_installation()
        commands.time("manage migrate", "migrate", env=env)
        commands.time("import", NAME, inputs.double, inputs.rest, env=env)
        with report.timing("command", "tarkib serve, until signed in"):
            site = Site(env)
        commands.reached.add("serve")
        with site, Jobs(env) as jobs:
            project = WorkedProject(site.admin, NAME, inputs, jobs.finish)
            project.watch_request = partial(report.timing, "request")
            project.watch_work = partial(_batch_work, report, site, "job")
            with project.watch_work("Clusters and index after the import"):
                jobs.finish()
            commands.time("worker --check", "--check", env=env)
            project.ask("GET api/")  # A server's first request is slower than the rest.
            project.change("POST /api/projects/", name="another", language="ar")
            for step in STEPS:
                if step is not train or "batch" in parts:
                    step(project, AMOUNT)
                    report.flush()
            if "reads" in parts:
                _time_reads(project, report)
            if "pages" in parts:
                time_pages(project, report)
            for change in changes.STEPS if "writes" in parts else []:
                change(project)
                report.flush()
            if "batch" in parts:
                for request in (f"GET {path}" for path in reads.DOWNLOADS):
                    with _batch_work(report, site, "download", request):
                        project.ask(request)
                project.change("DELETE api/upgrades/{upgrade}/")  # The command previews it again.
                commands.on_stored_data(NAME, inputs, env, new_installation())
                changes.upset(project)
                report.flush()
        return project.reached


@contextmanager
def _batch_work(report: Report, site: Site, kind: str, name: str) -> Iterator[None]:
    peak_megabytes(site)
    start = time.perf_counter()
    yield
    report.add(kind, name, time.perf_counter() - start, peak_megabytes(site))


def _time_reads(project: WorkedProject, report: Report) -> None:
    for request in (f"GET {path}" for path in reads.ENDPOINTS):
        project.ask(request)  # The first may load an index, or start a job.
        project.finish_jobs()
        for _ in range(REQUESTS):
            with report.timing("request", request):
                project.ask(request)
        report.flush()
