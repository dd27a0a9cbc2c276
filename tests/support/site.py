"""A real `tarkib serve` with its workers, on its own data. Browser tests and benchmarks both use it."""

import os
import re
import shutil
import signal
import subprocess
import sys
import time
import uuid
from contextlib import ExitStack, closing, contextmanager
from urllib.parse import urlsplit

import psycopg2
import requests

TARKIB = [sys.executable, "-m", "tarkib"]
# Redis has 16 databases. Each test process has three of them, and 0 is for code that runs in process.
_FREE_BROKERS = [3 * int(os.environ.get("PYTEST_XDIST_WORKER", "gw0")[2:]) + offset for offset in (1, 2, 3)]


@contextmanager
def installation(home):
    """The environment of an empty installation: on PostgreSQL and Redis if this process has them."""
    environment = {**os.environ, "TARKIB_HOME": str(home)}
    environment.pop("DJANGO_SETTINGS_MODULE", None)
    with ExitStack() as stack:
        if redis := os.environ.get("REDIS_URL"):
            environment["REDIS_URL"] = stack.enter_context(_own_broker(redis))
        if database := os.environ.get("DATABASE_URL"):
            environment["DATABASE_URL"] = stack.enter_context(_own_database(database))
        yield environment


@contextmanager
def _own_broker(url):
    """Installations that share a Redis database take each other's messages."""
    number = _FREE_BROKERS.pop()
    try:
        yield urlsplit(url)._replace(path=f"/{number}").geturl()
    finally:
        _FREE_BROKERS.append(number)


@contextmanager
def _own_database(url):
    name = f"tarkib_{uuid.uuid4().hex}"
    with closing(psycopg2.connect(url)) as connection:
        connection.autocommit = True
        connection.cursor().execute(f"CREATE DATABASE {name}")
        try:
            yield urlsplit(url)._replace(path=f"/{name}").geturl()
        finally:
            connection.cursor().execute(f"DROP DATABASE {name} WITH (FORCE)")


class Account:
    """Calls the API over HTTP. Its cookies also sign a browser in."""

    def __init__(self, site, link, session=None):
        self.site, self.session = site, session or requests.Session()
        self.session.get(link).raise_for_status()
        if "?sent" in link:
            self.session.post(
                link, {"csrfmiddlewaretoken": self.session.cookies["csrftoken"]}
            ).raise_for_status()

    def call(self, method, path, **options):
        headers = {"X-CSRFToken": self.session.cookies["csrftoken"]}
        response = self.session.request(method, f"{self.site.url}/api/{path}", headers=headers, **options)
        assert response.ok, f"{method} {path}: {response.status_code} {response.text[:500]}"
        return response.json() if "json" in response.headers.get("Content-Type", "") else response.content


class Site:
    def __init__(self, environment, *arguments, command=TARKIB, cwd=None):
        self.environment = environment
        self.process = subprocess.Popen(
            [*command, "serve", "--port", "0", *arguments],
            env=environment,
            cwd=cwd,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.links = {}
        for line in self.process.stdout:
            if found := re.fullmatch(r"\s+(\S+)\s+(http\S+)\n", line):
                self.links[found[1]] = found[2]
            elif self.links:
                break
        self.url = self.links["admin"].partition("/sign-in/")[0]
        self.admin = Account(self, self.links["admin"])

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.send_signal(signal.SIGINT)
        self.process.communicate(timeout=60)

    def project(self, *files, language="ar", **settings):
        """A new project with these files (paths, or CUPT text) in its final layer."""
        name = f"p{uuid.uuid4().hex[:6]}"
        self.admin.call("POST", "projects/", json={"name": name, "language": language, **settings})
        project = SiteProject(self, name)
        for file in files:
            project.load(file)
        return project


class SiteProject:
    def __init__(self, site, name):
        self.site, self.name = site, name
        self.url = f"{site.url}/projects/{name}/"

    def call(self, method, path, account=None, **options):
        return (account or self.site.admin).call(method, f"projects/{self.name}/{path}", **options)

    def load(self, file, **fields):
        upload = ("sample.cupt", file.encode()) if isinstance(file, str) else (file.name, file.read_bytes())
        return self.wait(self.call("POST", "imports/", files={"files": upload}, data=fields))

    def wait(self, job, seconds=600):
        deadline = time.monotonic() + seconds
        while job["state"] in ("queued", "running") and time.monotonic() < deadline:
            time.sleep(0.05)
            job = self.call("GET", f"jobs/{job['id']}/")
        assert job["state"] == "done", job
        return job["result"]

    def member(self, name, role="annotator"):
        """A new account, called `name` plus a suffix, since all the projects of a site share its accounts."""
        added = self.call("POST", "members/", json={"username": f"{name}-{self.name}", "role": role})
        account = Account(self.site, added["link"])
        account.name = added["username"]
        return account


def launch_chromium(playwright):
    """Chromium from $CHROMIUM or the PATH, or None if there is none."""
    # The headless shell draws the same pages without also drawing a browser window around each.
    names = [os.environ.get("CHROMIUM", ""), "chromium-headless-shell", "chromium", "chromium-browser"]
    path = next(filter(None, map(shutil.which, names)), None)
    return path and playwright.chromium.launch(executable_path=path)


def signed_in(browser, account, language="en", **options):
    """A browser context that shares the account's session."""
    context = browser.new_context(
        **{"viewport": {"width": 1366, "height": 800}, "locale": language, **options}
    )
    cookies = account.session.cookies
    context.add_cookies(
        [{"name": cookie.name, "value": cookie.value, "url": account.site.url} for cookie in cookies]
    )
    return context
