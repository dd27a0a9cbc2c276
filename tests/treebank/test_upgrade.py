import pytest

from annotator.models import Document, Job, Sheet
from tests.mwe.formats.samples import conllu, spans
from tests.support.corpora import cupt, read, real
from tests.support.team import run_jobs
from treebank import applying, previewing

OLD = cupt(
    "she took[1:LVC.full] a walk[1] today", "it rained all day long", "they gave[1:VID] up[1] all hope"
)
NEW = (
    "s he took/take a walk today",
    "it rained all day long",
    "they gave up all hope",
    "a wholly new sentence",
)
REMARK = '# metadata = {"kind": "comment", "text": "odd"}\n'


def test_all_458_arabic_mwes_carry_over_and_the_undo_is_exact(team, upgrader):
    original = real("arabic/padt-dev.cupt").read_text("utf-8")
    upgrader.finished(team.leader.upload("imports/", {"padt.cupt": original}))
    upgrader.to(files={"ud1.conllu": real("arabic/padt-dev-ud1.conllu").read_bytes()})
    assert upgrader.latest["summary"]["layers"] == [
        {"name": "final", "is_final": True, "carried": 458, "queued": 0}
    ]
    exported = read(team.export())
    assert spans(exported) == spans(read(original))
    assert (exported[0].id, all(each.annotated for each in exported), upgrader.queue()) == ("s-p1", True, [])
    upgrader.step("undo")
    assert team.export() == original


def test_a_preview_tells_the_result_and_changes_nothing(team, upgrader):
    team.load(OLD)
    preview = upgrader.preview(NEW[0], *NEW[2:])
    summary = preview["summary"]
    assert summary["sentences"] == {"same": 1, "changed": 1, "gone": 1, "added": 1, "skipped": 0}
    assert (summary["gone"], summary["lemmas"]) == (["s2"], [["took walk", "take walk", 1]])
    Job.objects.filter(kind=previewing.KIND).update(state="queued")  # As after a crash at its very end.
    run_jobs()
    assert (Job.objects.get(kind=previewing.KIND).result, upgrader.latest) == (
        {"upgrade": preview["id"]},
        preview,
    )
    assert team.export() == OLD
    assert team.leader.send("DELETE", f"upgrades/{preview['id']}/").status_code == 204
    run_jobs()
    assert [document.state for document in Document.objects.all()] == ["ready"]


def test_every_layer_decision_and_comment_follows_its_words(team, upgrader):
    team.load(OLD.replace("# text = she", REMARK + "# text = she"))
    team.load(OLD.replace("# text = it", REMARK + "# text = it"), annotator="b")
    first = team.sentences[0]
    note = {"words": [2, 3, 4], "category": "VID", "comment": "with the article", "confidence": 0.5}
    team.a.edit(first, note, done=True, flags=[{"words": [4], "kind": "lemma", "note": "plural?"}])
    team.judge.edit(first, ([4, 5], "NotMWE"), layer="final")
    for words in ({}, {"words": [2, 4]}):
        team.judge.send("POST", "threads/", {"sentence": first, "text": "Why?", **words})

    acceptance = team.leader.get("suggestions/acceptance/").json()
    first, *_, added = upgrader.to(*NEW)

    assert acceptance["layers"] == [{"name": "a", "accepted": 0, "rejected": 0, "unaided": 1}]
    assert team.leader.get("suggestions/acceptance/").json() == acceptance
    assert team.marks(first) == [([3, 5], "LVC.full"), ([5, 6], "NotMWE")]
    assert (team.state(first).disputes, "5,6" in team.state(first).rulings) == (["3,4,5", "3,5"], True)
    state = team.state(first, "a")
    assert state.annotations[0].items() >= (note | {"words": [3, 4, 5]}).items()
    assert (state.done, state.flags[0]["words"], team.marks(first, "b")) == (
        True,
        [5],
        [([3, 5], "LVC.full")],
    )
    threads = team.judge.get("threads/", sentence=first).json()["results"]
    assert sorted(thread["words"] for thread in threads) == [[], [3, 5]]
    remarks = [
        [REMARK.strip() in each.comments for each in read(team.export(layer))[:2]] for layer in ("final", "b")
    ]
    assert (remarks[0], remarks[1][1]) == ([True, False], True)
    assert team.state(added).status == "pending"


def test_sentences_that_are_split_or_merged_stay_settled(team, upgrader):
    team.load(OLD)
    sentences = upgrader.to("she took a walk today it rained", "all day long they gave up", "all hope")
    assert [team.marks(pk) for pk in sentences] == [[([2, 4], "LVC.full")], [([5, 6], "VID")], []]
    assert {team.state(pk).status for pk in sentences} == {"settled"}


def test_work_done_after_the_preview_or_during_the_job_is_carried(team, upgrader, monkeypatch):
    team.load(OLD)
    first, second, _ = team.sentences
    upgrader.preview(*NEW)
    team.a.edit(second, ([3, 4], "VID"))
    swap = applying._Application._swap

    def edit_then_swap(*arguments):
        team.judge.edit(first, ([1, 2], "VID"), layer="final")
        swap(*arguments)

    monkeypatch.setattr(applying._Application, "_swap", edit_then_swap)
    first, second, *_ = upgrader.step("apply")
    assert team.marks(first) == [([1, 2, 3], "VID"), ([3, 5], "LVC.full")]
    assert team.marks(second, "a") == [([3, 4], "VID")]


def test_a_job_that_fails_changes_nothing_and_can_be_run_again(team, upgrader, monkeypatch):
    team.load(OLD)
    upgrader.preview(*NEW)
    with monkeypatch.context() as patch:
        patch.setattr(applying, "swap_documents", lambda *_: 1 / 0)
        assert upgrader.try_step("apply")["state"] == "failed"
    assert team.export() == OLD
    sentences = upgrader.step("apply")
    assert upgrader.step("apply") == sentences
    assert Sheet.objects.filter(sentence__in=sentences).count() == 3


def test_files_that_the_upload_lacks_stay_and_new_sentences_may_be_left_out(team, upgrader):
    team.load(OLD)
    team.load(cupt("prices fell[1:VID] through[1]"), name="other.cupt")
    other = team.sentences[-1]
    sentences = upgrader.to(*NEW, only_known=True)
    summary = upgrader.latest["summary"]
    assert (summary["kept"], summary["sentences"]["skipped"]) == (["other.cupt"], 1)
    assert (len(sentences), other in sentences) == (4, True)


def test_mwes_in_the_upload_are_not_taken(team, upgrader):
    team.load(OLD)
    upgrader.to(files={"new.cupt": OLD.replace("VID", "IAV")})
    assert "the MWEs in this file are ignored" in upgrader.latest["summary"]["notes"][0]
    assert team.export() == OLD


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (conllu("nothing like it"), "hold 0 of the project’s 3 sentences"),
        ("Plain text.", "new.conllu, line 1: this looks like"),
    ],
)
def test_a_wrong_upload_is_refused(team, upgrader, text, error):
    team.load(OLD)
    assert error in upgrader.try_preview(files={"new.conllu": text})["error"]
    assert Document.objects.count() == 1


def test_a_preview_is_stale_once_the_files_change(team, upgrader):
    team.load(OLD)
    upgrader.preview(*NEW)
    team.load(cupt("one more"), name="other.cupt")
    assert "have changed since this preview" in upgrader.try_step("apply")["error"]
