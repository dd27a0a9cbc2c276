"""Annotators saving while two reviewers work and the clusters are rebuilt, at PADT size, driven by Locust.

With DATABASE_URL and REDIS_URL it runs two web processes and two sets of workers against that database.
It fails on any error or lost write, and stops at the first number of annotators whose saves are too slow.
"""

import argparse
import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from benchmarks.harness import corpus
from tests.support.site import Site, SiteProject, installation

SLOWEST_SAVE = 150  # Milliseconds, at the 95th percentile.


def person(project: SiteProject, name: str, role: str) -> dict:
    account = project.member(name, role)
    return {"name": account.name, "cookies": account.session.cookies.get_dict()}


def plan(sites: list[Site], project: SiteProject, annotators: int) -> dict:
    pages = (project.call("GET", f"sentences/?page_size=200&page={page}") for page in range(1, 31))
    sentences = [each["id"] for page in pages for each in page["results"]]
    return {
        "servers": [site.url for site in sites],
        "project": project.name,
        "annotators": [
            person(project, f"a{annotators}-{number}", "annotator")
            | {"sentences": sentences[number::annotators]}
            for number in range(annotators)
        ],
        "reviewers": [person(project, f"r{annotators}-{number}", "adjudicator") for number in range(2)],
    }


def play(folder: Path, people: int, seconds: int) -> dict[str, dict[str, str]]:
    """Locust's figures for each kind of request."""
    locust = [sys.executable, "-m", "locust", "-f", Path(__file__).with_name("locustfile.py"), "--headless"]
    options = [f"--users={people}", "--spawn-rate=25", f"--run-time={seconds}", "--stop-timeout=10"]
    quiet = ["--only-summary", "--loglevel=ERROR", f"--csv={folder / 'load'}"]
    environment = os.environ | {"TARKIB_LOAD": str(folder)}
    played = subprocess.run([*locust, *options, *quiet], env=environment, capture_output=True, text=True)
    if played.returncode:  # A request failed, or a player met an answer that it did not expect.
        sys.exit(played.stderr)
    return {row["Name"]: row for row in csv.DictReader((folder / "load_stats.csv").read_text().splitlines())}


def holds(sites: list[Site], project: SiteProject, folder: Path, annotators: int, seconds: int) -> bool:
    (folder / "plan.json").write_text(json.dumps(plan(sites, project, annotators)))
    figures = play(folder, annotators + 2, seconds)
    acknowledged = json.loads((folder / "acknowledged.json").read_text())
    sheets = (project.call("GET", path)["sheet"] for path in {path for path, _ in acknowledged})
    stored = {each["id"] for sheet in sheets for each in sheet["annotations"]}
    if lost := [operation for _, operation in acknowledged if operation not in stored]:
        sys.exit(f"{len(lost)} acknowledged saves were lost")
    print(f"{annotators} annotators: no errors, and all {len(acknowledged)} acknowledged saves are stored")
    for name, row in figures.items():
        times = f"median {row['50%']} ms, 95th percentile {row['95%']} ms"
        print(f"  {name:18} {row['Request Count']:>6} requests, {times}", flush=True)
    return float(figures["save"]["95%"]) <= SLOWEST_SAVE


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--annotators", type=int, nargs="+", default=[50, 60, 70, 80, 100, 120])
    parser.add_argument("--seconds", type=int, default=60)
    arguments = parser.parse_args()
    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        variables = stack.enter_context(installation(home))
        running = [
            stack.enter_context(Site(variables)) for _ in range(2 if "DATABASE_URL" in variables else 1)
        ]
        loaded = running[0].project(corpus("padt"))
        while loaded.call("GET", "review/status/")["behind"]:
            time.sleep(0.5)
        for people in arguments.annotators:
            if not holds(running, loaded, home, people, arguments.seconds):
                print(f"With {people} annotators, saves take over {SLOWEST_SAVE} ms")
                sys.exit(people == arguments.annotators[0])
