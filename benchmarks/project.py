"""A project that a team has worked in, built through the API. Timings, query counts and fuzzing share it."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any
from urllib.parse import urlencode, urlsplit

import requests
from django.urls import resolve

from benchmarks.inputs import Inputs
from tests.support.site import Account

Watch = Callable[[str], AbstractContextManager]


class WorkedProject:
    """Requests are written as `POST api/rounds/{round}/close/`, and `ids` fills in their braces."""

    def __init__(self, admin: Account, name: str, inputs: Inputs, finish_jobs: Callable[[], None]) -> None:
        self.people, self.inputs, self.finish_jobs = {"admin": admin}, inputs, finish_jobs
        self.ids: dict[str, Any] = {"project": name}
        self.reached: set[tuple[str, str]] = set()  # Methods, with the names of routes.
        self.watch_request: Watch = nullcontext
        self.watch_work: Watch = nullcontext

    def url(self, path: str, method: str = "GET") -> str:
        if not path.startswith("/"):
            api = "/api" * path.startswith("api/")
            path = f"{api}/projects/{{project}}/{path.removeprefix('api/')}"
        url = self.people["admin"].site.url + path.format(**self.ids)
        self.reached.add((method, resolve(urlsplit(url).path).view_name))
        return url

    def send(self, request: str, who: str = "admin", **options: Any) -> requests.Response:
        method, _, path = request.partition(" ")
        session, url = self.people[who].session, self.url(path, method)
        return session.request(method, url, headers={"X-CSRFToken": session.cookies["csrftoken"]}, **options)

    def ask(self, request: str, who: str = "admin", **options: Any) -> Any:
        """The answer, which must be a success."""
        response = self.send(request, who, **options)
        if not response.ok:
            raise RuntimeError(f"{request}: {response.status_code} {response.text[:500]}")
        return response.json() if "json" in response.headers.get("Content-Type", "") else response.content

    def change(self, request: str, who: str = "admin", **body: Any) -> Any:
        """A request that a person waits for. Whatever it sets off ends before the next one."""
        with self.watch_request(request):
            answer = self.ask(request, who, json=body)
        self.finish_jobs()
        return answer

    def work(self, request: str, remark: str = "", **options: Any) -> Any:
        """A request whose work is done in the background. An answer that is a job comes back finished."""
        with self.watch_work(request + remark):
            answer = self.ask(request, **options)
            self.finish_jobs()
        is_job = isinstance(answer, dict) and "progress" in answer and "id" in answer
        return self.ask(f"GET api/jobs/{answer['id']}/") if is_job else answer

    def upload(self, request: str, files: dict[str, Path], remark: str = "", **fields: Any) -> Any:
        uploads = {field: (path.name, path.read_bytes()) for field, path in files.items()}
        return self.work(request, remark, files=uploads, data=fields)

    def rows(self, path: str) -> list[Any]:
        return self.ask(f"GET api/{path}")["results"]

    def create(self) -> None:
        self.change("POST /api/projects/", name=self.ids["project"], language="ar")
        for path in (self.inputs.double, self.inputs.rest):
            self.upload("POST api/imports/", {"files": path})

    def invite(self, name: str, role: str = "annotator") -> None:
        admin = self.people["admin"]
        link = self.change("POST api/members/", username=name, role=role)["link"]
        self.people[name] = Account(admin.site, link, type(admin.session)())


def staff(project: WorkedProject, amount: int) -> None:
    """Two annotators have finished the first file, and one of them is in a blind round on the second."""
    inputs, ids = project.inputs, project.ids
    for name in ["a", "b", *(f"helper{number}" for number in range(amount))]:
        project.invite(name)
    project.invite("judge", "adjudicator")
    for name, path in {"a": inputs.double, "b": inputs.second_opinion(inputs.double)}.items():
        project.upload("POST api/imports/", {"files": path}, " (a tenth)", annotator=name)
    double, ids["file"] = (each["id"] for each in project.ask("GET api/files/"))
    pilot = {"annotators": ["a", "b"], "files": [double], "overlap": 1, "only_new": False}
    for number in range(amount):
        ids["round"] = project.change("POST api/rounds/", name=f"Pilot {number}", **pilot)["id"]
        project.change("POST api/rounds/{round}/close/")
    main = {"annotators": ["a", "helper0"], "files": [ids["file"]], "overlap": 0.3, "only_new": False}
    project.change("POST api/rounds/plan/", **main)
    ids["round"] = project.change("POST api/rounds/", name="Main", **main)["id"]
    ids["member"] = next(each["id"] for each in project.ask("GET api/members/") if each["username"] == "b")


def release(project: WorkedProject, amount: int) -> None:
    ids = project.ids
    ids["release"] = project.work("POST api/releases/", json={"version": "1.0"})["result"]["release"]
    wish = {"release": ids["release"], "systems": ["seen2seen"]}
    ids["run"] = project.work("POST api/benchmarks/", json=wish)["runs"][0]["id"]


def train(project: WorkedProject, amount: int) -> None:
    project.work("POST api/suggestions/training/")


def annotate(project: WorkedProject, amount: int) -> None:
    """Saves, flags and threads, on as many sentences."""
    ids, save = project.ids, "PATCH api/layers/{layer}/sentences/{sentence}/"
    ids["expression"] = project.rows("lexicon/")[0]["id"]
    for number, sentence in enumerate(project.rows("sentences/")[: 2 * amount]):
        ids["sentence"] = sentence["id"]
        for layer, who in [("b", "b"), ("final", "judge")]:
            ids["layer"] = layer
            version = project.ask("GET api/layers/{layer}/sentences/{sentence}/")["sheet"]["version"]
            mark = {"words": [1, 2], "category": "VID" if who == "b" else "LVC.full"}
            project.change(save, who, version=version, put=[mark], flags=[{"words": [1], "kind": "lemma"}])
        for subject, who in [("expression", "judge"), ("sentence", "b")]:
            asked = project.change(
                "POST api/threads/", who, text="@admin @a لماذا؟", **{subject: ids[subject]}
            )
        ids["thread"] = asked["id"]
        ids["id"] = project.change("POST /api/tokens/", name=f"Token {number}")["id"]
        for _ in range(number + 1):
            replied = project.change("POST api/threads/{thread}/comments/", text="@b انظر الدليل")
    ids["comment"] = replied["comments"][-1]["id"]


def explore(project: WorkedProject, amount: int) -> None:
    """Discovery, a list of expressions, a tool's output and the preview of an upgrade."""
    ids, inputs = project.ids, project.inputs
    project.work("POST api/discovery/", json={})
    candidates = project.rows("discovery/candidates/?kind=verbal")[: 2 * amount]
    for candidate in candidates:
        ids["candidate"] = candidate["id"]
        project.change("PUT api/discovery/candidates/{candidate}/", right=True)
    listed = "\n".join(["expression", *(each["expression"] for each in candidates)])
    project.work("POST api/lexicon/lists/", files={"file": ("list.csv", listed.encode())})
    converted = project.upload("POST api/tools/convert/", {"files": inputs.double}, " (a tenth)")
    ids["job"], ids["output"] = converted["id"], converted["result"]["outputs"][0]
    previewed = project.upload("POST api/upgrades/", {"files": inputs.edition}, " (a tenth)")
    ids["upgrade"] = previewed["result"]["upgrade"]


def catch_up(project: WorkedProject, amount: int) -> None:
    """What is worked out when somebody first looks, and an occurrence for the reads to ask about."""
    ids = project.ids
    for path in ("agreement/", "disputes/", "layers/b/results/", "statistics/", "overview/"):
        project.work(f"GET api/{path}", " (afresh)")
    ids["comparison"] = project.work("POST api/releases/comparisons/", json={"old": ids["release"]})["id"]
    use = project.rows("review/clusters/{expression}/occurrences/?section=annotated")[0]
    ids["sentence"], ids["words"] = use["sentence"]["id"], urlencode({"words": use["words"]}, doseq=True)
    ids["operation"] = project.rows("operations/")[0]["id"]


# Each takes a project that has its corpus, and an amount that multiplies people, rounds, edits and threads.
STEPS = [staff, release, train, annotate, explore, catch_up]
