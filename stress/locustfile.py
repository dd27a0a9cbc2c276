"""The people in `stress.load`, which starts the servers and leaves its plan in the folder $TARKIB_LOAD."""

import json
import os
import random
import time
import uuid
from pathlib import Path

from locust import FastHttpUser, events, task

FOLDER = Path(os.environ["TARKIB_LOAD"])
PLAN = json.loads((FOLDER / "plan.json").read_text())
PAUSE = 2  # Seconds between a person's saves.
SAVES_IN_A_SENTENCE = 3
ACKNOWLEDGED = []


class Person(FastHttpUser):
    abstract = True
    host = PLAN["servers"][0]

    def sign_in(self, people):
        self.person = people.pop()
        self.chance = random.Random(self.person["name"])
        server = PLAN["servers"][len(people) % len(PLAN["servers"])]
        self.base = f"{server}/api/projects/{PLAN['project']}/"
        # Locust starts people on whole seconds, where they would all save in the same millisecond.
        self.due = time.monotonic() + self.chance.uniform(0, PAUSE)
        time.sleep(max(0, self.due - time.monotonic()))

    def wait_time(self):
        self.due += PAUSE
        return max(0, self.due - time.monotonic())

    def call(self, name, method, path, **options):
        cookies = self.person["cookies"]
        headers = {"Cookie": "; ".join(map("=".join, cookies.items())), "X-CSRFToken": cookies["csrftoken"]}
        return self.client.request(method, self.base + path, name=name, headers=headers, **options)


class Annotator(Person):
    def on_start(self):
        self.sign_in(PLAN["annotators"])
        self.sentences = iter(self.person["sentences"])
        # People are not in step, so they do not all turn to a new sentence at the same moment.
        self.open_next(saves=self.chance.randint(1, SAVES_IN_A_SENTENCE))

    def open_next(self, saves=SAVES_IN_A_SENTENCE):
        self.path = f"layers/{self.person['name']}/sentences/{next(self.sentences)}/"
        self.version = self.call("open a sentence", "GET", self.path).json()["sheet"]["version"]
        self.saves_left = saves

    @task
    def annotate(self):
        """The last save to a sentence finishes it, so that the final layer changes too."""
        if not self.saves_left:
            self.open_next()
        self.saves_left -= 1
        operation = str(uuid.uuid4())
        put = [{"id": operation, "words": [1], "category": "NotMWE"}]
        edit = {"operation": operation, "version": self.version, "put": put, "done": not self.saves_left}
        if self.call("save", "PATCH", self.path, json=edit).status_code == 200:
            self.version = operation
            ACKNOWLEDGED.append([self.path, operation])


class Reviewer(Person):
    fixed_count = 2

    def on_start(self):
        self.sign_in(PLAN["reviewers"])
        self.rank = len(PLAN["reviewers"])

    @task
    def review(self):
        """They take alternate expressions, since a conflict between them would rightly be refused."""
        queue = self.call("review: queue", "GET", "review/").json()["results"]
        expression = self.chance.choice([each for each in queue if each["id"] % 2 == self.rank])
        found = self.call(
            "review: cluster", "GET", f"review/clusters/{expression['id']}/occurrences/?section=open"
        )
        for each in found.json()["results"][:1]:
            decision = {"sentence": each["sentence"]["id"], "words": each["words"], "verdict": "kept"}
            decision |= {"seen_category": each["category"], "seen_verdict": each["verdict"]}
            with self.call(
                "review: decide",
                "POST",
                "review/decisions/",
                json={"decisions": [decision]},
                catch_response=True,
            ) as response:
                if response.status_code == 409:  # The cluster was read while a rebuild held back its refresh.
                    response.success()
        if self.rank == 0:
            self.call("rebuild", "POST", "review/rebuild/")  # Requests merge, so one is always running.


@events.quitting.add_listener
def record_saves(**_):
    (FOLDER / "acknowledged.json").write_text(json.dumps(ACKNOWLEDGED))
