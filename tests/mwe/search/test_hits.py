from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mwe.expressions.matcher import describe
from mwe.problems import Refusal
from mwe.search import hits
from mwe.search.columns import Columns
from mwe.search.hits import Reach, Search
from mwe.search.marked import Marked
from tests.support.corpora import cupt, read
from tests.support.indexes import indexed


def search(sentences, terms, reach):
    columns = Columns(indexed(read(cupt(*sentences)), "en"))
    slots = [np.flatnonzero(columns.where(lambda word, term=term: word.form in term)) for term in terms]
    return Search(columns, slots, reach)


@st.composite
def trees(draw):
    size = draw(st.integers(1, 9))
    order = draw(st.permutations(range(1, size + 1)))
    heads = {word: draw(st.sampled_from([0, *order[:at]])) for at, word in enumerate(order)}
    return " ".join(f"{draw(st.sampled_from('abc'))}/_/X/{heads[word]}/dep" for word in sorted(heads))


@given(
    st.lists(trees(), min_size=1, max_size=3),
    st.lists(st.sampled_from(["a", "b", "c", "ab"]), min_size=1, max_size=4),
    st.builds(Reach, st.integers(-1, 3), st.booleans()),
)
def test_hits_are_all_the_placements_that_the_matcher_finds_close_enough(sentences, terms, reach):
    searching, expected = search(sentences, terms, reach), set()
    for sentence in searching.columns.corpus.ids:
        text = searching.columns.corpus.text(sentence)
        slots = [[at for at, word in enumerate(text.words) if at and word.form in term] for term in terms]
        for match in (describe(text, words) for words in product(*slots) if len(set(words)) == len(terms)):
            if len(terms) == 1 or match.gap <= reach.gap or (reach.linked and match.is_linked):
                expected.add((sentence, match.words))
    assert searching.hits(0, 10**6) == (sorted(expected), len(expected), True)


def test_a_page_is_the_same_in_small_batches_and_a_count_says_when_it_is_cut_short(monkeypatch):
    sentences, reach = ["a b a"] * 10, Reach(0, False)
    whole = search(sentences, "ab", reach).hits(3, 6)
    assert whole == ([(2, (2, 3)), (3, (1, 2)), (3, (2, 3))], 20, True)
    monkeypatch.setattr(hits, "BATCH_WORK", 2)
    monkeypatch.setattr(hits, "COUNTING_WORK", 0)
    assert search(sentences, "ab", reach).hits(3, 6) == (whole.places, 8, False)


def test_a_query_with_too_many_combinations_is_refused_unless_it_has_a_distance():
    sentences = [" ".join("a" * 200)]
    with pytest.raises(Refusal, match="too many ways"):
        search(sentences, "aaaa", Reach()).hits(0, 10)
    assert search(sentences, "aaaa", Reach(0, False)).hits(0, 10).total == 197


def test_marked_words_must_be_in_one_annotation():
    columns = Columns(indexed(read(cupt("a b c", "a b c")), "en"))
    rows = np.array([[1, 2], [5, 6], [5, 7], [6, 7]])
    assert Marked(columns, [(2, (1, 2)), (2, (2, 3))]).holds(rows).tolist() == [False, True, False, True]
    assert not Marked(columns, []).holds(rows).any()
