from annotator.models import Assignment, Round
from tests.mwe.expressions.samples import walk
from tests.support.corpora import cupt


def make_blind(team, name, sentence, *, aids):
    layer = team.project.layers.get_or_create(name=name)[0]
    blind = Round.objects.create(project=team.project, name=f"{name}{sentence}", blind=True, aids=aids)
    Assignment.objects.create(round=blind, layer=layer, sentence_id=sentence)


def precedents(person, sentence, words=(2, 4)):
    return person.get(f"sentences/{sentence}/precedents/", words=words)


def test_the_queue_is_ranked_and_filtered(team, judge):
    team.load(cupt(walk("VID", noun="nap"), walk(noun="nap"), walk(noun="nap")))
    team.load(cupt(*[walk("LVC.full").replace("She", "He")] * 4, walk("MVC")), "second.cupt", annotator="a")

    def queue(**filters):
        return [entry["wording"] for entry in judge.queue(**filters)]

    assert queue() == ["take walk", "take nap"]
    assert queue(kind="category") == queue(annotator="a") == queue(text="WAL") == ["take walk"]
    assert queue(category="VID") == queue(file=judge.get("files/")[0]["id"]) == ["take nap"]
    assert queue(state="parked") == []
    assert team.judge.get("review/", kind="odd").status_code == 400


def test_precedents_leave_out_the_sentence_itself(team, walks):
    found = precedents(team.a, walks[0]).json()
    assert found["categories"] == [{"category": "LVC.full", "count": 2}, {"category": "VID", "count": 1}]
    assert [each["sentence"]["id"] for each in found["examples"]] == [walks[1], walks[3], walks[2]]
    assert precedents(team.a, walks[0], [1, 2]).json()["expression"] is None
    assert precedents(team.a, walks[0], [1, 9]).status_code == 400


def test_precedents_of_a_verb_include_its_masdars(team):
    masdar = "اتخاذ/اِتِّخَاذ/NOUN[1:LVC.full] القرار/قَرَار/NOUN[1]"
    team.load(cupt(masdar, "يتخذ/اِتَّخَذ/VERB قرارا/قَرَار/NOUN"))
    found = precedents(team.a, team.sentences[1], [1, 2]).json()
    assert (found["expression"]["wording"], found["masdars"]) == ("اِتَّخَذ قَرَار", 1)


def test_blind_sentences_stay_blind(team, judge, walks):
    seen_before = [item for item in judge.items() if item["sentence"]["id"] == walks[3]]
    make_blind(team, "judge", walks[3], aids=True)
    assert (judge.decide(seen_before).status_code, team.marks(walks[3])) == (403, [([2, 4], "VID")])
    make_blind(team, "a", walks[4], aids=False)
    assert precedents(team.a, walks[0]).json()["categories"] == [{"category": "LVC.full", "count": 2}]
    assert precedents(team.a, walks[4]).status_code == 403
    assert judge.cluster()["categories"] == [{"category": "LVC.full", "count": 3}]
    assert judge.queue()[0]["kinds"] == ["missed"]
