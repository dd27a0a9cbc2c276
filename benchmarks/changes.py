"""The requests that working a project in does not make."""

import zipfile
from io import BytesIO

from benchmarks.harness import DEMO
from benchmarks.project import WorkedProject
from tests.support.site import Account, SiteProject


def lead(project: WorkedProject) -> None:
    change = project.change
    change("PATCH api/", title="Timed")
    change("PATCH api/members/{member}/", role="adjudicator")
    change("PATCH api/threads/{thread}/", resolved=True)
    change("PATCH api/comments/{comment}/", text="انظر الدليل أولا")
    change("DELETE /api/tokens/{id}/")
    change("PATCH api/rounds/{round}/", aids=True)
    change("POST api/rounds/{round}/reassign/", giver="a", taker="b")
    change("DELETE api/rounds/{round}/")
    admin = project.people["admin"]
    project.people["b"] = Account(admin.site, change("POST api/members/{member}/reset/")["link"])


def decide(project: WorkedProject) -> None:
    """Adjudication, review and the lexicon. Each acts on the largest group that it finds."""
    ids, change = project.ids, project.change
    case = project.rows(f"disputes/cases/?likeness={project.rows('disputes/')[0]['likeness']}")[0]
    ids["sentence"] = case["sentence"]["id"]
    ruled = change("POST api/sentences/{sentence}/rulings/", case=case["key"], keep=[], reach="expression")
    ids["operation"] = ruled["operation"]
    change("POST api/operations/{operation}/undo/")

    for use in project.rows("review/clusters/{expression}/occurrences/?section=annotated")[:3]:
        place = {"sentence": use["sentence"]["id"], "words": use["words"]}
        decision = place | {"seen_category": use["category"], "verdict": "kept"}
        change("POST api/review/decisions/", decisions=[decision])
    change("PATCH api/lexicon/{expression}/", gloss="timed")
    split = change(
        "POST api/review/clusters/{expression}/split/", occurrences=[place | {"words": use["match"]}]
    )
    change("PUT api/review/clusters/{expression}/merge/", into=split["id"])
    change("DELETE api/review/clusters/{expression}/merge/")
    change("DELETE api/lexicon/{expression}/listing/")
    change("PATCH api/sentences/{sentence}/lemmas/", word=1, lemma="قَام")

    found = project.ask("GET api/search/?q=NOUN ADJ&annotator=final")
    hits = [{"sentence": hit["sentence"]["id"], "words": hit["words"]} for hit in found["results"]]
    search = {key: found[key] for key in ("search", "revision")}
    change("POST api/search/annotate/", **search, category="VID", hits=hits)


def use_tools(project: WorkedProject) -> None:
    """They run the commands on files, whatever the project, so they get the demo's file at every size."""
    for tool in ("validate", "stats", "split"):
        fields = {"unseen_test": 5, "unseen_dev": 2}
        project.upload(f"POST api/tools/{tool}/", {"files": DEMO}, " (demo file)", **fields)
    project.upload("POST api/tools/evaluate/", {"files": DEMO, "pred": DEMO}, " (demo file)")
    with zipfile.ZipFile(BytesIO(project.ask("GET api/releases/{release}/download/"))) as archive:
        gold = archive.read(next(name for name in archive.namelist() if name.endswith("/test.cupt")))
    upload = {"files": {"file": ("answers.cupt", gold)}, "data": {"release": project.ids["release"]}}
    project.work("POST api/benchmarks/uploads/", **upload)
    project.change("DELETE api/benchmarks/{run}/")


def leave(project: WorkedProject) -> None:
    project.change("DELETE api/")
    project.change("POST /api/deleted-projects/{project}/restore/")
    for request, form in {"POST /language/": {"language": "ar"}, "POST /sign-out/": {}}.items():
        with project.watch_request(request):
            project.ask(request, "b", data=form, allow_redirects=False)


def upset(project: WorkedProject) -> None:
    """What ends in a rebuild. That is timed after the import, so only one of these waits for it."""
    project.ids["upgrade"] = project.ask("GET api/upgrades/")["upgrades"][0]["id"]
    project.work("POST api/upgrades/{upgrade}/apply/", " (a tenth), with the rebuild")
    for leftover in project.rows("upgrades/{upgrade}/leftovers/")[:3]:
        project.ids["leftover"] = leftover["id"]
        project.change("PATCH api/leftovers/{leftover}/", outcome="dismissed")
    with project.watch_work("POST api/upgrades/{upgrade}/undo/ (a tenth)"):
        SiteProject(project.people["admin"].site, project.ids["project"]).wait(
            project.ask("POST api/upgrades/{upgrade}/undo/"), seconds=3600
        )
    for request, body in {
        "POST api/review/rebuild/": {},
        "PATCH api/files/{file}/": {"state": "removed"},
    }.items():
        with project.watch_request(request):
            project.ask(request, json=body)


STEPS = [lead, decide, use_tools, leave]
