from datetime import timedelta

import pytest
from django.utils import timezone

from annotator.models import Job, Project, Round
from annotator.projects import layer_named
from consistency.models import Occurrence
from suggestions.models import Training
from tests.support.corpora import cupt
from tests.support.lessons import clause, lessons, unannotated
from tests.support.team import run_jobs

SPARE = [f"filler {number}" for number in range(25)]
FEW = cupt(clause("take", "action", marked=True), *SPARE)


@pytest.fixture(autouse=True)
def automatic(settings):
    settings.AUTOMATIC_TRAINING = True


def offered(person, sentence):
    return person.get(f"layers/{person.name}/sentences/{sentence}/").json()["suggestions"]


def trainings():
    return Job.objects.filter(kind="training", result__trained=True).count()


def test_an_import_brings_suggestions_that_annotate_nothing(team):
    team.load(FEW)
    team.load(unannotated(clause("take", "action") + " now"), "new.cupt")
    new = team.sentences[-1]
    assert offered(team.a, new) == [
        {"words": [2, 4], "category": "LVC.full", "confidence": 0.67, "reason": "Annotated elsewhere: 1 of 1"}
    ]
    assert team.marks(new) == team.marks(new, "a") == []
    last = team.leader.get("suggestions/training/").json()["last"]
    assert (last["sentences"], last["mwes"], last["waiting"]) == (26, 1, 1)
    Project.objects.update(categories=["VID"])
    assert offered(team.a, new) == []


def test_a_tiny_project_trains_only_when_asked(team):
    team.load(cupt(clause("take", "action", marked=True), clause("take", "action") + " now"))
    assert not Job.objects.filter(kind="training").exists()
    assert team.leader.get("suggestions/training/").json() == {"last": None, "job": None, "first_after": 20}
    team.leader.send("POST", "suggestions/training/")
    run_jobs()
    assert [each["words"] for each in offered(team.a, team.sentences[1])] == [[2, 4]]


def test_it_trains_again_after_enough_changes_and_a_rest(team):
    team.load(cupt(*SPARE))
    team.load(unannotated(*(f"{clause('take', 'action')} {number}" for number in range(12))), "new.cupt")
    *work, tenth, eleventh, last = team.sentences[len(SPARE) :]
    before = trainings()

    def finish(sentence, rest):
        Training.objects.update(rests_until=timezone.now() + timedelta(minutes=rest))
        team.a.edit(sentence, ([2, 4], "VID"), done=True)
        run_jobs()
        return trainings() - before

    assert [finish(sentence, rest=0) for sentence in work] == [0] * 9
    assert finish(tenth, rest=5) == 0
    assert offered(team.a, last) == []
    assert finish(eleventh, rest=0) == 1
    assert [each["category"] for each in offered(team.a, last)] == ["VID"]


def test_suggestions_go_when_their_grounds_do(team):
    team.load(FEW)
    team.load(unannotated(clause("take", "action") + " now"), "new.cupt")
    first = team.leader.get("files/").json()[0]["id"]
    team.leader.send("PATCH", f"files/{first}/", {"state": "removed"})
    run_jobs()
    assert offered(team.a, team.sentences[0]) == []


def test_suggestions_give_away_nothing_that_a_blind_round_hides(team):
    team.load(cupt(clause("take", "action", marked=True), clause("make", "motion", marked=True), *SPARE))
    team.load(unannotated(clause("take", "action") + " now", clause("make", "motion") + " now"), "new.cupt")
    secret, *_, its_twin, other = team.sentences

    def shown():
        return [len(offered(team.a, sentence)) for sentence in (secret, its_twin, other)]

    def open_round(sentence):
        opened = Round.objects.create(project=team.project, name="r", blind=True, aids=True)
        opened.assignments.create(layer=layer_named(team.project, "a"), sentence_id=sentence)
        return opened

    open_round(other)
    assert shown() == [0, 1, 1]
    hiding = open_round(secret)
    assert shown() == [0, 0, 0]
    run_jobs()
    assert shown() == [0, 0, 1]
    team.leader.send("POST", f"rounds/{hiding.pk}/close/")
    run_jobs()
    assert shown() == [0, 1, 1]
    Round.objects.update(aids=False)
    assert shown() == [0, 1, 0]


def test_a_confident_new_expression_joins_the_review_queue(team):
    team.load(cupt(*lessons(200), clause("make", "allusion")))
    predicted = Occurrence.objects.filter(kind="predicted", section="open")
    assert list(predicted.values_list("sentence", "words", "proposed")) == [
        (team.sentences[-1], "2,4", "LVC.full")
    ]
    assert team.marks(team.sentences[-1]) == []


def test_acceptance_counts_answers_and_unaided_work(team):
    team.load(cupt("a[1:VID] b[1] c d e f"))

    def mark(words, category, origin="suggested"):
        return {"words": words, "category": category, "origin": origin}

    marks = [
        mark([1, 2], "VID"),
        mark([3, 4], "NotMWE"),
        mark([5, 6], "VID", "typed"),
        mark([1, 6], "NotMWE", "typed"),
    ]
    team.a.edit(team.sentences[0], *marks)
    team.b.edit(team.sentences[0], mark([3, 4], "IAV"))
    assert team.leader.get("suggestions/acceptance/").json() == {
        "layers": [
            {"name": "a", "accepted": 1, "rejected": 1, "unaided": 1},
            {"name": "b", "accepted": 1, "rejected": 0, "unaided": 0},
        ],
        "categories": [
            {"name": "IAV", "accepted": 1, "rejected": 0, "unaided": 0},
            {"name": "VID", "accepted": 1, "rejected": 0, "unaided": 1},
        ],
    }
    [suggested] = team.state(team.sentences[0], "b").annotations
    team.b.edit(team.sentences[0], mark([3, 5], "VID", "typed"), remove=[suggested["id"]])
    later = team.leader.get("suggestions/acceptance/").json()
    assert later["categories"] == [{"name": "VID", "accepted": 1, "rejected": 0, "unaided": 2}]
