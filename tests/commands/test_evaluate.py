import pytest

from tests.support.corpora import cupt, real


@pytest.mark.parametrize("system", ["MTLB-STRUCT", "Seen2Seen"])
def test_prints_the_published_irish_results(tarkib, system):
    outcome = tarkib(
        *("evaluate", "--gold", real("irish/test.cupt"), "--pred", real(f"irish/systems/{system}.cupt")),
        *("--train", real("irish/train.cupt"), "--train", real("irish/dev.cupt")),
    )
    assert outcome == (0, real(f"irish/systems/{system}.results.txt").read_text(), "")


def test_a_shorter_prediction_is_refused(tarkib, tmp_path):
    (gold := tmp_path / "gold.cupt").write_text(cupt("a b", "c d"))
    (predicted := tmp_path / "pred.cupt").write_text(cupt("a b"))
    status, out, err = tarkib("evaluate", "--gold", gold, "--pred", predicted)
    assert (status, out) == (1, "")
    assert f"gold.cupt, line 9: sentence 2 is not in {predicted}" in err


def test_what_skews_the_scores_is_noted(tarkib, tmp_path):
    (gold := tmp_path / "gold.cupt").write_text(cupt("a[1:NotMWE] b[1]"))
    (blind := tmp_path / "blind.cupt").write_text(cupt("a b").replace("\t*", "\t_"))
    status, _, err = tarkib("evaluate", "--gold", gold, "--pred", gold, "--train", gold, blind)
    assert status == 0
    assert "gold.cupt, line 4: a NotMWE or TODO counts as an MWE" in err
    assert "blind.cupt, line 4: a sentence that is not annotated (`_`) makes no MWE seen" in err
