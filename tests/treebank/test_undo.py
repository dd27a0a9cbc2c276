from tests.support.corpora import cupt
from treebank import undoing

OLD = cupt("she took[1:LVC.full] a walk[1] today", "they gave[1:VID] up[1] all hope")


def test_later_work_is_carried_back(team, upgrader):
    team.load(OLD)
    old = team.sentences
    [merged] = upgrader.to("s he took a walk today they gave up all hope")
    light, idiom = team.state(merged).annotations
    team.judge.edit(merged, light | {"category": "LVC.cause"}, layer="final", remove=[idiom["id"]])
    team.a.edit(merged, ([8, 11], "VID"))
    team.a.send("POST", "threads/", {"sentence": merged, "words": [8, 11], "text": "Or this?"})

    assert upgrader.step("undo") == old
    assert [team.marks(pk) for pk in old] == [[([2, 4], "LVC.cause")], []]
    assert (team.marks(old[1], "a"), team.state(old[1]).status) == ([([2, 5], "VID")], "settled")
    assert team.a.get("threads/", sentence=old[1]).json()["results"][0]["words"] == [2, 5]


def test_work_goes_on_during_an_undo_and_a_failed_one_changes_nothing(team, upgrader, monkeypatch):
    team.load(OLD)
    old = team.sentences
    first, second = new = upgrader.to("s he took a walk today", "they gave up all hope")
    team.a.edit(first, ([3, 6], "VID"))
    with monkeypatch.context() as patch:
        patch.setattr(undoing, "swap_documents", lambda *_: 1 / 0)
        assert upgrader.try_step("undo")["state"] == "failed"
    assert (team.sentences, team.marks(old[0], "a")) == (new, [])
    swap = undoing._Undoing._swap

    def work_then_swap(*arguments):
        team.a.edit(first, ([5, 6], "VID"), remove=[team.state(first, "a").annotations[0]["id"]])
        team.b.edit(second, ([4, 5], "VID"), done=True)
        team.leader.send("POST", "rounds/", {"name": "late", "annotators": ["a"], "only_new": False})
        swap(*arguments)

    monkeypatch.setattr(undoing._Undoing, "_swap", work_then_swap)
    assert upgrader.step("undo") == old
    assert (team.marks(old[0], "a"), team.marks(old[1], "b")) == ([([4, 5], "VID")], [([4, 5], "VID")])
    assert team.state(old[1]).status == "settled"  # It waits for a, so b's dissent is not heard yet.


def test_what_was_queued_returns_to_its_old_words(team, upgrader):
    team.load(OLD)
    first, _ = upgrader.to("shetook a walk today", "theygave up all hope")
    upgrader.decide(upgrader.queue()[0], "placed", sentence=first, words=[1, 3])
    upgrader.step("undo")
    assert (team.export(), upgrader.latest["waiting"]) == (OLD, 0)


def test_later_work_that_fits_no_old_words_is_queued(team, upgrader):
    team.load(OLD)
    first, _, added = upgrader.to("s he took a walk today", "they gave up all hope", "prices fell through")
    team.judge.edit(first, ([2, 3], "VID"), layer="final")
    team.a.edit(added, ([2, 3], "VID"))
    first, _ = upgrader.step("undo")
    joined, gone = upgrader.queue()
    assert (joined["doubt"], gone["doubt"], team.state(first).status) == (
        "word_joined",
        "sentence_gone",
        "pending",
    )
    upgrader.decide(joined, "placed", sentence=first, words=[1, 2])
    assert (team.state(first).status, team.marks(first)) == (
        "settled",
        [([1, 2], "VID"), ([2, 4], "LVC.full")],
    )


def test_upgrades_are_undone_latest_first(team, upgrader):
    team.load(OLD)
    upgrader.to("s he took a walk today", "they gave up all hope")
    earlier = upgrader.latest
    upgrader.to("s he took a walk to day they gave up all hope")
    assert "upgraded again" in upgrader.try_step("undo", earlier)["error"]
    upgrader.step("undo")
    upgrader.step("undo", earlier)
    assert team.export() == OLD
