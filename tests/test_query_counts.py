"""No page or GET endpoint makes more queries in a larger project with more work in it."""

import re
from collections import Counter
from itertools import islice
from types import SimpleNamespace

import pytest
from django.core.signals import request_started
from django.db import close_old_connections, connection, transaction
from django.test.utils import CaptureQueriesContext
from rest_framework.test import RequestsClient

from annotator import accounts
from benchmarks.harness import DEMO
from benchmarks.inputs import Inputs
from benchmarks.project import STEPS, WorkedProject
from benchmarks.reads import DOWNLOADS, EDITOR, ENDPOINTS, PAGES
from mwe.formats import read_corpus
from mwe.formats.writer import write_cupt
from mwe.output import write_text
from tests.routes import all_routes, methods_of
from tests.support.site import Account
from tests.support.team import run_jobs

READS = [*EDITOR, *PAGES, *ENDPOINTS, *DOWNLOADS]
VALUES = re.compile(r"((\d+|'[^']*')(::\w+)?(, ?)?)+")


@pytest.fixture
def kept_connection(db):
    """A request would close the connection, and with it the test's transaction."""
    request_started.disconnect(close_old_connections)
    yield
    request_started.connect(close_old_connections)


def worked_in(folder, sentences, amount):
    folder.mkdir()
    write_text(folder / "corpus.cupt", write_cupt(islice(read_corpus([DEMO]), sentences)))
    inputs = Inputs(folder / "corpus.cupt", sentences * 2 // 3, folder)
    site = SimpleNamespace(url="http://testserver")
    link = accounts.new_sign_in_link(accounts.site_admin(), to_send=False)
    project = WorkedProject(Account(site, site.url + link, RequestsClient()), "sample", inputs, run_jobs)
    project.create()
    for step in STEPS:
        step(project, amount)
    return project


def query_counts(project):
    """How often each read runs each statement: for the admin, and for an annotator in a blind round."""
    counts = {}
    for path in READS:
        for who, read in {"admin": project.ask, "a": project.send}.items():
            with CaptureQueriesContext(connection) as queries:
                read(f"GET {path}", who)
            counts[f"{path} as {who}"] = Counter(VALUES.sub("?", each["sql"]) for each in queries)
    return counts


@pytest.mark.usefixtures("kept_connection")
def test_no_read_makes_more_queries_in_a_larger_project(tmp_path):
    with transaction.atomic():
        small = query_counts(worked_in(tmp_path / "small", sentences=15, amount=1))
        transaction.set_rollback(True)
    project = worked_in(tmp_path / "large", sentences=75, amount=3)
    large = query_counts(project)

    readable = {name for name, _, view in all_routes() if "GET" in methods_of(view)}
    unread = readable - {name for method, name in project.reached if method == "GET"}
    assert unread == {"sign-out", "set-language"}, "add the new route to benchmarks/reads.py"
    # A statement that runs once may be missing from the small project, where some lists are empty.
    grown = [
        f"{read}: {small[read][statement]} -> {times} times {statement[:300]}"
        for read, statements in large.items()
        for statement, times in statements.items()
        if times > max(1, small[read][statement])
    ]
    assert not grown, "\n".join(grown)
