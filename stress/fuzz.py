"""Sends Schemathesis's generated requests to every endpoint of a project that has been worked in.

It fails on any 5xx, and on any job that fails other than by refusing its input.
"""

import argparse
import json
import os
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

from benchmarks.harness import DEMO, load_routes
from benchmarks.inputs import Inputs
from benchmarks.project import STEPS, WorkedProject
from benchmarks.site import Jobs, installations
from tests.support.site import Site

# These take away what other requests need, so they come after the rest, in this order.
LATE = [
    r"DELETE .*/rounds/.*|POST .*/(apply|close)/",
    r"PATCH .*/leftovers/.*",
    r"POST .*/undo/",
    r"POST .*/(upgrades|imports)/",
    r"DELETE .*/\{(?!project|round)\w+\}/",
    r"DELETE .*/\{project\}/|PATCH .*/files/.*|POST .*/restore/",
]
TURNS = [
    ["--exclude-name-regex", f"^({'|'.join(LATE)})$"],
    *(["--include-name-regex", f"^({late})$"] for late in LATE),
]


def real_values(project: WorkedProject) -> dict[str, list]:
    """For each name that the schema gives to a parameter or field, values that mean something here."""
    ids, cases = project.ids, project.rows("disputes/cases/")
    expressions = [each["id"] for each in project.rows("lexicon/")[:4]]
    uses = project.rows("review/clusters/{expression}/occurrences/?section=annotated")
    places = [{"sentence": use["sentence"]["id"], "words": use["match"]} for use in uses]
    return {
        **{name: [value] for name, value in ids.items()},
        **dict.fromkeys(["first", "second", "giver", "taker", "annotator"], ("a", "b", "helper0")),
        **dict.fromkeys(["old", "new"], (ids["release"],)),
        **dict.fromkeys(["expression", "into"], expressions),
        "name": [ids["output"], ids["project"]],
        "job": [ids["job"], ids["comparison"]],
        "layer": ["final", "admin", "b"],
        **dict.fromkeys(["occurrences", "hits"], (places[:1], places[1:])),
        "sentence": [ids["sentence"], cases[0]["sentence"]["id"]],
        "case": [cases[0]["key"]],
        "annotators": [["a", "b"], ["helper0"]],
        "words": [[1, 2], [2, 3, 5], [1]],
        "word": [1, 2],
        "category": ["VID", "LVC.full", "NotMWE"],
        "count": ["different", 1],
        "page": [1],
    }


def newest_ids(project: WorkedProject) -> dict[str, list]:
    """Of what the requests themselves replace."""
    project.ids["upgrade"] = project.ask("GET api/upgrades/")["upgrades"][0]["id"]
    lists = {"round": "rounds/", "leftover": "upgrades/{upgrade}/leftovers/"}
    found = {name: [each["id"] for each in project.rows(path)] or [1] for name, path in lists.items()}
    return found | {"upgrade": [project.ids["upgrade"]]}


def fuzz(database: str, examples: str, seed: str) -> bool:
    with installations(database) as new_installation:
        # The neural system would fetch whatever encoder a request names.
        environment = new_installation() | {"HF_HUB_OFFLINE": "1"}
        folder = Path(environment["TARKIB_HOME"], "fuzz")
        with Site(environment) as site, Jobs(environment) as jobs:
            project = WorkedProject(site.admin, "sample", Inputs(DEMO, 60, folder), jobs.finish)
            project.create()
            for step in STEPS:
                step(project, 2)
            values = real_values(project)
            token = project.change("POST /api/tokens/", name="fuzz")["token"]
            command = [Path(sys.executable).with_name("schemathesis"), "run", f"{site.url}/api/schema/"]
            command += ["-H", f"Authorization: Bearer {token}", "--checks", "not_a_server_error"]
            command += ["--seed", seed, "--max-examples", examples, "--phases", "coverage,fuzzing"]
            command += ["--continue-on-failure", "--warnings", "off"]
            hooked = os.environ | {"SCHEMATHESIS_HOOKS": str(Path(__file__).with_name("fuzz_hooks.py"))}
            statuses = []
            for turn in TURNS:
                (folder / "values.json").write_text(json.dumps(values | newest_ids(project)))
                statuses.append(subprocess.run([*command, *turn], cwd=folder, env=hooked).returncode)
                jobs.wait()
            crashes = [job for job in jobs.failed() if "unexpectedly" in job[1]]
        report_reach(folder / "answers.tsv")
    print(f"Jobs that crashed on {database}: {crashes or 'none'}")
    return not any(statuses) and not crashes


def report_reach(log: Path) -> None:
    answers = defaultdict(list)
    for operation, status in (line.split("\t") for line in log.read_text().splitlines()):
        answers[operation].append(status)
    every = [status for statuses in answers.values() for status in statuses]
    print(f"{len(every)} requests to {len(answers)} operations:", end=" ")
    print(*(f"{every.count(status)} × {status}" for status in sorted(set(every))), sep=", ")
    for operation, statuses in answers.items():
        if min(statuses) >= "300":
            print(f"  never accepted: {operation} ({', '.join(sorted(set(statuses)))})")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--databases", nargs="+", choices=["sqlite", "postgres"], default=["sqlite", "postgres"]
    )
    parser.add_argument("--examples", default="25", help="for each operation")
    parser.add_argument("--seed", default="1")
    options = parser.parse_args()
    load_routes()
    passed = [fuzz(database, options.examples, options.seed) for database in options.databases]
    sys.exit(not all(passed))
