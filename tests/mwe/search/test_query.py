import pytest
from hypothesis import given
from hypothesis import strategies as st

from mwe.problems import Refusal
from mwe.search.query import parse_query


def test_words_conditions_and_options():
    terms, options, _ = parse_query('\u200fأَخَذَ  جذر:ق-ر-ر+pos:noun|adj VERB «+» file:"my file.cupt" Within:3')
    assert terms == [
        [[("word", "اخذ")]],
        [[("root", "قرر")], [("pos", "NOUN"), ("pos", "ADJ")]],
        [[("pos", "VERB")]],
        [[("exact", "+")]],
    ]
    assert options == {"file": "my file.cupt", "within": "3"}


def test_a_time_is_a_word():
    assert parse_query("10:30").terms == [[[("word", "10:30")]]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("lema:قرار", "“lema” is not a prefix"),
        ("lemma: قرار", "needs a value"),
        ("pos:thing", "“thing” is not a part of speech"),
        ("root:abc", "“abc” is not a root"),
        ('"قرار', "not closed"),
        ('"اتخذ قرارا"', "within:0"),
        ("قرار|", "A word is missing"),
        ("قرار+within:2", "put a space before it"),
        ("قرا*", "no wildcards"),
        ("a b c d e f g h", "up to 7 words"),
    ],
)
def test_a_query_that_cannot_be_understood_says_why(text, cause):
    with pytest.raises(Refusal, match=cause):
        parse_query(text)


@given(st.lists(st.sampled_from(["pos", "root", "within", "قرر", "\u064e", *':+|" %'])).map("".join))
def test_any_text_is_refused_or_has_no_empty_condition(text):
    try:
        terms = parse_query(text).terms
    except Refusal:
        return
    assert all(condition.text for term in terms for conditions in term for condition in conditions)
