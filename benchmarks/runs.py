"""Timing the site at one size on one database."""

import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import partial

from benchmarks import changes, reads
from benchmarks.browser import time_pages
from benchmarks.commands import Commands
from benchmarks.inputs import Inputs
from benchmarks.project import STEPS, WorkedProject
from benchmarks.report import Report
from benchmarks.site import Jobs, installations, peak_megabytes
from tests.support.site import Site

PARTS = ["pages", "reads", "commands", "writes"]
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
            project.change("POST /api/projects/", name="another", language="ar")
            for step in STEPS:
                step(project, AMOUNT)
                report.flush()
            if "reads" in parts:
                _time_reads(project, report, site)
            if "pages" in parts:
                time_pages(project, report)
            if "commands" in parts:
                commands.on_stored_data(NAME, inputs, env, new_installation())
            for change in changes.STEPS if "writes" in parts else []:
                change(project)
                report.flush()
        return project.reached


@contextmanager
def _batch_work(report: Report, site: Site, kind: str, name: str) -> Iterator[None]:
    peak_megabytes(site)
    start = time.perf_counter()
    yield
    report.add(kind, name, time.perf_counter() - start, peak_megabytes(site))


def _time_reads(project: WorkedProject, report: Report, site: Site) -> None:
    for request in (f"GET {path}" for path in reads.ENDPOINTS):
        project.ask(request)  # The first may load an index, or start a job.
        project.finish_jobs()
        for _ in range(REQUESTS):
            with report.timing("request", request):
                project.ask(request)
        report.flush()
    for request in (f"GET {path}" for path in reads.DOWNLOADS):
        with _batch_work(report, site, "download", request):
            project.ask(request)
        report.flush()
