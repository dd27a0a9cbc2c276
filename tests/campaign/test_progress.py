from datetime import UTC, datetime

from annotator.models import Operation
from campaign import progress
from tests.support.corpora import cupt, real
from tests.support.team import run_jobs

BLANK = cupt("one[_] two[_]", "three[_] four[_]", "five[_] six[_]")


def overview(team):
    return team.judge.get("overview/").json()


def backdate(day):
    """Date the operations since the last call."""
    time = datetime(2020, 5, day, 23, tzinfo=UTC)
    Operation.objects.filter(created__gt=time).update(created=time)


def test_progress_by_person_day_and_category(team):
    team.load(BLANK)
    first, second, third = team.sentences
    team.a.edit(first, ([1, 2], "VID"), ([1], "NotMWE"), done=True)
    backdate(1)
    team.a.edit(first, ([2], "IAV"))  # A correction does not move it to another day.
    team.a.edit(second, ([1, 2], "IAV"), done=True)
    team.b.edit(second, done=True)
    team.a.edit(third, ([1, 2], "MVC"))
    backdate(3)
    figures = overview(team)["progress"]
    assert figures["annotators"][0] == {
        "name": "a",
        "finished": 2,
        "days": {"2020-05-01": 1, "2020-05-03": 1},
        "categories": {"VID": 1, "IAV": 2},
    }
    assert (figures["sentences"], figures["disputed"], figures["final"]["finished"]) == (3, 1, 1)
    assert figures["final"]["categories"] == {"VID": 1, "IAV": 1}


def test_a_large_project_is_counted_by_a_job(team, monkeypatch):
    monkeypatch.setattr(progress, "AT_ONCE", 2)
    team.load(BLANK)
    assert overview(team)["progress"] is None
    run_jobs()
    assert overview(team)["job"] is None
    team.a.edit(team.sentences[0], done=True)
    behind = overview(team)
    assert (behind["progress"]["final"]["finished"], behind["job"]["state"]) == (0, "queued")
    run_jobs()
    assert overview(team)["progress"]["final"]["finished"] == 1


def test_the_categories_of_padt(team):
    team.load(real("arabic/padt-dev.cupt").read_text())
    final = overview(team)["progress"]["final"]
    assert final["finished"] == 786
    assert final["categories"] == {"LVC.full": 255, "IAV": 99, "VID": 83, "LVC.cause": 21}


def test_an_adjudicator_who_annotates_blind_sees_only_their_own_categories(team, start):
    team.load(BLANK)
    start(annotators=["a", "judge"])
    for person in (team.a, team.judge):
        person.edit(team.sentences[0], ([1, 2], "VID"), done=True)
    figures = overview(team)["progress"]
    layers = [figures["final"], *figures["annotators"]]
    assert [layer["name"] for layer in layers if layer["categories"]] == ["judge"]


def test_an_annotator_lands_on_their_queue_and_an_admin_on_the_next_step(team):
    assert team.a.get("/projects/sample/").url == "/projects/sample/annotate/"
    assert team.leader.get("/projects/sample/").context["next_step"].route == "files"
    team.load(BLANK)
    assert team.leader.get("/projects/sample/").context["next_step"].route == "rounds"
