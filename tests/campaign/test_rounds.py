import pytest

from annotator.models import Assignment, Round
from campaign import flow, rounds
from mwe import allocation
from mwe.layers.state import State
from tests.support.corpora import cupt
from tests.support.team import run_jobs

VID = ([1, 2], "VID")


def articles(count, word="word"):
    """Documents of two sentences each."""
    text = cupt(*(f"{word}[_] number{number}[_]" for number in range(2 * count)))
    for number in range(1, 2 * count, 2):
        line = f"# source_sent_id = . . s{number}\n"
        text = text.replace(line, f"# newdoc id = d{number}\n{line}")
    return text


def batch(name):
    return set(Assignment.objects.open().filter(layer__name=name).values_list("sentence", flat=True))


def progress(team):
    (latest, *_) = team.judge.get("rounds/").json()["results"]
    return {each["annotator"]: (each["done"], each["total"]) for each in latest["batches"]}


def act(team, round_, action, **body):
    return team.leader.send("POST", f"rounds/{round_['id']}/{action}/", body)


def test_a_round_has_the_batches_of_its_plan(team, start):
    team.load(articles(20))
    design = {"annotators": ["c", "a", "b"], "sample": 20, "seed": 7, "overlap": 0.2}
    plan = team.leader.send("POST", "rounds/plan/", design).json()
    assert not Round.objects.exists()
    assert (plan["sentences"], plan["repeated"]) == (20, 4)
    assert [(each["sentences"], each["words"]) for each in plan["batches"]] == [(8, 16)] * 3
    started = start(**design)
    assert (started["sentences"], started["blind"], started["aids"]) == (20, True, False)
    assert progress(team) == {"a": (0, 8), "b": (0, 8), "c": (0, 8)}
    assert team.a.get("layers/a/").json()["next_unfinished"] == min(batch("a"))


def test_a_round_takes_only_the_chosen_files(team, start):
    team.load(articles(2), "first.cupt")
    team.load(articles(1, "other"), "second.cupt")
    start(files=[team.project.documents.get(name="second.cupt").pk])
    assert batch("a") == batch("b") == set(team.sentences[4:])


def test_a_later_round_leaves_out_what_is_assigned_or_finished(team, start):
    team.load(articles(4))
    start(sample=2)
    finished = min(set(team.sentences) - batch("a"))
    team.a.edit(finished, done=True)
    team.judge.edit(settled := team.sentences[-1], layer="final", done=True)
    team.leader.send("POST", "rounds/", {"name": "second", "annotators": ["c"]})
    assert batch("c") == set(team.sentences) - batch("a") - {finished, settled}


@pytest.mark.parametrize(
    ("design", "cause"),
    [
        ({"annotators": ["a", "outsider"]}, "outsider is not an active member"),
        ({"annotators": ["a", "a"], "overlap": 0.5}, "at least as many annotators"),
        ({"files": [987654]}, "not in the project"),
        ({"name": "pilot"}, "has this name"),
        ({"overlap": 1.5}, "overlap"),
        ({"overlap": "NaN"}, "overlap"),
        ({"annotators": []}, "annotators"),
    ],
)
def test_a_bad_design_is_refused_with_its_cause(team, start, design, cause):
    team.load(articles(2))
    start(sample=2)
    response = team.leader.send("POST", "rounds/", {"name": "second", "annotators": ["a", "b"], **design})
    assert response.status_code == 400
    assert cause in response.json()["detail"]
    assert Round.objects.count() == 1


def test_a_round_needs_free_sentences(team, start):
    design = {"name": "second", "annotators": ["c"]}
    assert "Import a file" in team.leader.send("POST", "rounds/", design).json()["detail"]
    team.load(articles(1))
    start()
    assert "in an open round" in team.leader.send("POST", "rounds/", design).json()["detail"]


def test_of_two_rounds_started_at_once_one_is_refused(team, monkeypatch):
    team.load(articles(1))
    plan = rounds.plan

    def overtaken(project, design):
        planned = plan(project, design)
        monkeypatch.undo()
        rounds.start(project, "rival", design)
        return planned

    monkeypatch.setattr(rounds, "plan", overtaken)
    assert team.leader.send("POST", "rounds/", {"name": "late", "annotators": ["a"]}).status_code == 400
    assert Assignment.objects.count() == 2


def test_reassigning_moves_whole_unfinished_documents_from_the_end(team, start):
    team.load(articles(3))
    round_, sentences = start(), team.sentences
    team.a.edit(sentences[0], done=True)
    assert act(team, round_, "reassign", giver="a", taker="c", count=1).json() == {"count": 2}
    assert batch("c") == set(sentences[4:])
    assert act(team, round_, "reassign", giver="a", taker="b").status_code == 400  # b has them all already.
    assert act(team, round_, "reassign", giver="a", taker="c").json() == {"count": 3}
    assert progress(team) == {"a": (1, 1), "b": (0, 6), "c": (0, 5)}


@pytest.mark.parametrize("ending", ["withdraw", "close", "cancel"])
@pytest.mark.parametrize("at_once", [0, 200])
def test_the_final_layer_stops_waiting(team, start, monkeypatch, ending, at_once):
    monkeypatch.setattr(flow, "AT_ONCE", at_once)
    team.load(articles(1))
    round_, sentence = start(), team.sentences[0]
    team.a.edit(sentence, VID, done=True)
    assert team.marks(sentence) == []
    if ending == "cancel":
        team.leader.send("DELETE", f"rounds/{round_['id']}/")
    else:
        act(team, round_, {"withdraw": "reassign"}.get(ending, ending), giver="b", taker=None)
    if not at_once:
        run_jobs()
    assert (team.state(sentence).status, team.marks(sentence)) == ("settled", [VID])
    assert team.marks(sentence, "a") == [VID]


def test_a_second_opinion_reopens_what_had_flowed_in(team, start):
    team.load(articles(1))
    sentence = team.sentences[0]
    team.a.edit(sentence, VID, done=True)
    start()
    assert team.state(sentence).status == "pending"


def test_a_sentence_that_is_finished_while_a_reassignment_is_planned_stays(team, start, monkeypatch):
    team.load(articles(1))
    round_, tail = start(annotators=["a"], overlap=0), allocation.tail
    finished, *others = team.sentences

    def finish_meanwhile(*arguments):
        team.a.edit(finished, done=True)
        return tail(*arguments)

    monkeypatch.setattr(allocation, "tail", finish_meanwhile)
    act(team, round_, "reassign", giver="a", taker="b")
    assert (batch("a"), batch("b")) == ({finished}, set(others))


def test_closing_freezes(team, start):
    team.load(articles(1))
    round_, (first, second) = start(), team.sentences
    team.a.edit(first, VID, done=True)
    team.b.edit(first, VID)
    assert act(team, round_, "close").json()["closed"]
    team.a.edit(first, ([1], "IAV"), done=False)
    team.b.edit(second, done=True)
    frozen = {(each.layer.name, each.sentence_id): State(**each.frozen) for each in Assignment.objects.all()}
    assert [mwe.category for mwe in frozen["a", first].mwes] == ["VID"]
    assert frozen["b", second] == State()
    assert progress(team) == {"a": (1, 2), "b": (0, 2)}
    for refused in (
        act(team, round_, "close"),
        act(team, round_, "reassign", giver="b", taker="c"),
        team.leader.send("DELETE", f"rounds/{round_['id']}/"),
    ):
        assert refused.json()["detail"] == "This round is closed."


def test_precedents_are_off_until_they_are_turned_on(team, start):
    team.load(articles(1))
    round_, sheet = start(), f"layers/a/sentences/{team.sentences[0]}/"
    assert team.a.get(sheet).json()["aids"] is False
    assert team.leader.send("PATCH", f"rounds/{round_['id']}/", {"aids": True}).json()["name"] == "pilot"
    assert team.a.get(sheet).json()["aids"] is True
