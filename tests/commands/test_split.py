import json

from mwe.formats import read_corpus
from mwe.statistics import PARTS
from tests.support.corpora import cupt, real

TARGETS = ("--unseen-test", 60, "--unseen-dev", 20)


def sources(*paths):
    return sorted(sentence.source for sentence in read_corpus(paths))


def test_the_parts_are_valid_meet_the_targets_and_add_up_to_the_corpus(tarkib, tmp_path):
    corpus, parts = real("arabic/padt-dev.cupt"), [tmp_path / f"{part}.cupt" for part in PARTS]
    assert tarkib("split", corpus, *TARGETS, "--out", tmp_path).status == 0
    figures = json.loads(tarkib("stats", *parts, "--format", "json").out)
    assert [part["unseen"] for part in figures["parts"]] == [None, 20, 60]
    assert sources(*parts) == sources(corpus)
    assert tarkib("validate", *parts).status == 0


def test_an_earlier_split_is_kept(tarkib, tmp_path):
    tarkib(
        "split",
        real("arabic/double-a.cupt"),
        "--unseen-test",
        20,
        "--unseen-dev",
        10,
        "--out",
        tmp_path / "old",
    )
    outcome = tarkib(
        "split", real("arabic/padt-dev.cupt"), *TARGETS, "--keep", tmp_path / "old", "--out", tmp_path
    )
    assert outcome.status == 0
    for part in PARTS:
        old, new = (
            {s.id for s in read_corpus([folder / f"{part}.cupt"])} for folder in (tmp_path / "old", tmp_path)
        )
        assert old < new


def test_an_impossible_target_writes_nothing(tarkib, tmp_path):
    status, _, err = tarkib("split", real("arabic/padt-dev.cupt"), "--out", tmp_path / "out")
    assert status == 1
    assert "dev cannot have 100 unseen MWEs" in err
    assert not (tmp_path / "out").exists()


def test_an_input_is_never_overwritten(tarkib, tmp_path):
    (tmp_path / "train.cupt").write_text(text := cupt("a[1:VID]", "b[1:VID]"))
    status, _, err = tarkib(
        "split", tmp_path / "train.cupt", "--unseen-test", 1, "--unseen-dev", 0, "--out", tmp_path
    )
    assert (status, (tmp_path / "train.cupt").read_text()) == (1, text)
    assert "would overwrite" in err


def test_a_split_with_no_dev_can_be_kept(tarkib, tmp_path):
    (corpus := tmp_path / "a.cupt").write_text(cupt("a[1:VID]", "b[1:VID]"))
    old, new = tmp_path / "old", tmp_path / "new"
    targets = ("--unseen-test", 1, "--unseen-dev", 0)
    assert tarkib("split", corpus, *targets, "--out", old).status == 0
    assert tarkib("split", corpus, *targets, "--keep", old, "--out", new).status == 0
    assert sources(new / "test.cupt") == sources(old / "test.cupt")
