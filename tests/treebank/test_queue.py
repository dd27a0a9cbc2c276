import pytest

from tests.support.corpora import cupt

OLD = ("she took a walk and gave up", "it rained all day long", "prices fell through the floor")
JOINED = ("shetook a walk andgave up", *OLD[1:])


@pytest.fixture
def held(team, upgrader):
    """A sentence that two annotators agreed on, both of whose MWEs lose a word to a neighbour."""
    team.load(cupt(*OLD).replace("*", "_"))
    for person in (team.a, team.b):
        person.edit(team.sentences[0], ([2, 4], "LVC.full"), ([6, 7], "VID"), done=True)
    return upgrader.to(*JOINED)[0]


def test_a_sentence_is_unfinished_until_all_is_placed(team, upgrader, held):
    first, second = upgrader.queue()
    assert (first["doubt"], first["words"], first["proposal"]) == ("word_joined", [2, 4], [1, 3])
    assert sorted(piece["layer"] for piece in first["pieces"]) == ["a", "b", "final"]
    assert upgrader.leader.upload("upgrades/", {"a.conllu": ""}).status_code == 400

    upgrader.decide(first, "placed", sentence=held, words=[1, 3])
    assert (team.state(held).status, team.marks(held, "a")) == ("pending", [([1, 3], "LVC.full")])
    upgrader.decide(second, "dismissed")
    assert (team.state(held).status, team.marks(held)) == ("settled", [([1, 3], "LVC.full")])
    assert (upgrader.queue(), len(upgrader.queue(settled=True))) == ([], 2)


def test_a_decision_can_be_retried_or_reopened_but_not_overridden(team, upgrader, held):
    first, second = upgrader.queue()
    assert upgrader.decide(first, "placed", sentence=held, words=[9]).status_code == 400
    assert upgrader.decide(first, "placed").status_code == 400
    for entry in (first, first, second):
        assert upgrader.decide(entry, "placed", sentence=held, words=entry["proposal"]).status_code == 200
    assert upgrader.decide(first, "dismissed").status_code == 409
    assert upgrader.decide(first, "open").status_code == 400
    assert upgrader.decide(second, "open").status_code == 200
    assert (team.state(held).status, team.marks(held, "b")) == ("pending", [([1, 3], "LVC.full")])
    assert upgrader.queue() == [second]


def test_an_imported_sentence_keeps_its_other_mwes_while_it_waits(team, upgrader):
    team.load(cupt("she took[1:LVC.full] a walk[1] and gave[2:VID] up[2]"))
    team.judge.send("POST", "threads/", {"sentence": team.sentences[0], "words": [2, 4], "text": "Why?"})
    upgrader.preview("shetook a walk and gave up")
    assert upgrader.decide(upgrader.queue()[0], "dismissed").status_code == 400
    [sentence] = upgrader.step("apply")
    assert (team.state(sentence).status, team.marks(sentence)) == ("pending", [([5, 6], "VID")])
    upgrader.decide(upgrader.queue()[0], "placed", sentence=sentence, words=[1, 3])
    assert (team.state(sentence).status, len(team.marks(sentence))) == ("settled", 2)
    assert team.judge.get("threads/", sentence=sentence).json()["results"][0]["words"] == [1, 3]


def test_new_words_are_read_and_a_lost_mwe_may_go_to_any_sentence(team, upgrader):
    team.load(cupt(*OLD[:2], "prices fell[1:VID] through[1] the floor"))
    _, longer, other = upgrader.to(OLD[0], "sadly it rained all day long", "costs sank away")
    added, gone = upgrader.queue()
    assert (added["doubt"], added["proposal"], team.state(longer).status) == ("words_added", [1], "pending")
    assert (gone["doubt"], gone["candidates"]) == ("sentence_gone", [])
    upgrader.decide(added, "dismissed")
    upgrader.decide(gone, "placed", sentence=other, words=[2, 3])
    assert (team.state(longer).status, team.marks(other)) == ("settled", [([2, 3], "VID")])


def test_a_reviewer_does_not_see_entries_of_their_own_blind_batch(team, upgrader):
    team.load(cupt("she took[1:LVC.full] a walk[1] and gave up"))
    team.leader.send("POST", "rounds/", {"name": "blind", "annotators": ["judge"], "only_new": False})
    upgrader.to(JOINED[0])
    [entry] = upgrader.queue(team.leader)
    assert (upgrader.queue(), upgrader.decide(entry, "dismissed").status_code) == ([], 404)
