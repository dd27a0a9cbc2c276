import pytest

from mwe.problems import Adjustments, InputError
from mwe.scoring import GLOBAL, Score, evaluate
from mwe.sentence import lemma_key
from tests.support.corpora import cupt, read

WALK = "took/take[1:LVC.full] a walk[1]"


def corpus(*sentences):
    return read(cupt(*sentences))


def test_the_lemma_key_ignores_order_keeps_case_and_falls_back_on_forms():
    [sentence] = corpus("Walks/_ taken/Take")
    assert lemma_key(sentence, (1, 2)) == ("Take", "Walks")


def test_a_span_with_two_categories_counts_once_overall_and_once_in_each():
    scores = evaluate(corpus("a[1:VID;2:IAV] b[1;2]"), corpus("a[1:VID] b[1]")).mwes
    assert scores[GLOBAL] == scores["category", "VID"] == Score(1, 1, 1)
    assert scores["category", "IAV"] == Score(0, 0, 1)


def test_a_word_in_two_mwes_counts_twice():
    scores = evaluate(corpus("a[1:VID;2:VID] b[1] c[2]"), corpus("a[1:VID] b[1] c[1]")).tokens
    assert scores[GLOBAL] == Score(correct=2, predicted=3, gold=4)


def test_nothing_against_nothing_scores_zero():
    text = evaluate(corpus("a b"), corpus("a b")).text()
    assert "* MWE-based: P=0/0=0.0000 R=0/0=0.0000 F=0.0000\n" in text
    assert "train" not in text


def test_seen_identical_and_unseen():
    test = corpus(WALK, "walks/walk[1:LVC.full] taken/take[1]", "took/_[1:VID] off/_[1]")
    evaluation = evaluate(test, test, [corpus(WALK, "took/_[1:VID] off/_[1]")])
    assert evaluation.mwes["variant", "Identical-to-train"].gold == 1
    assert evaluation.mwes["variant", "Variant-of-train"].gold == 1
    assert "* Unseen-in-train: MWE-proportion: gold=1/3=33% pred=1/3=33%\n" in evaluation.text()


@pytest.mark.parametrize(("token_id", "label"), [("1.1", "Discontinuous"), ("2-3", "Continuous")])
def test_an_empty_node_is_a_gap_and_a_multiword_token_is_not(token_id, label):
    extra = "\t".join([token_id, "x", *"_" * 8, "*"])
    sentences = read(cupt("a[1:VID] b[1] c").replace("\n2\tb", f"\n{extra}\n2\tb"))
    assert evaluate(sentences, sentences).mwes["continuity", label].gold == 1


def test_gold_that_is_not_annotated_is_left_out_and_reported():
    adjustments = Adjustments()
    evaluation = evaluate(corpus(WALK, "a[_] b[_]"), corpus(WALK, "a[1:VID] b[1]"), (), adjustments)
    assert evaluation.mwes[GLOBAL] == Score(1, 1, 1)
    assert adjustments.summary() == [
        "sample.cupt, line 10: a sentence that is not annotated (`_`) was left out"
    ]


@pytest.mark.parametrize(
    ("gold", "predicted", "cause"),
    [
        ("a[_] b[_]", "a b", "no sentence of the gold is annotated"),
        ("a b", "a[_] b[_]", "no sentence of the prediction is annotated"),
        ("a b", "a b c", "word 3 of sentence 1 is 'c' here, but missing in sample.cupt, line 4"),
    ],
)
def test_refusals(gold, predicted, cause):
    with pytest.raises(InputError, match=cause):
        evaluate(corpus(gold), corpus(predicted))


def test_respelled_words_are_scored_and_reported():
    adjustments = Adjustments()
    evaluation = evaluate(corpus("A[1:VID] b[1]"), corpus("a[1:VID] b[1]"), (), adjustments)
    assert evaluation.mwes[GLOBAL].f == 1
    assert "differ from the gold's" in adjustments.summary()[0]
