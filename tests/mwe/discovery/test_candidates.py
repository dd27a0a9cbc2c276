from math import log2

import pytest
from nltk.collocations import BigramCollocationFinder
from nltk.metrics import BigramAssocMeasures

from benchmarks.discovery import annotated_in_top
from mwe.discovery.candidates import discover
from mwe.discovery.measures import llr
from mwe.discovery.patterns import DEFAULT_PATTERNS, parse_patterns
from mwe.discovery.ranking import DEFAULT_MEASURE
from mwe.formats import read_corpus
from mwe.problems import InputError
from mwe.search.query import TAGS
from tests.support.corpora import cupt, read, real
from tests.support.indexes import indexed

TAKEN = "she/she/PRON/2/nsubj took/take/VERB/0/root walks/walk/NOUN/2/obj"
GAPPED = "walks/walk/NOUN/3/obj she/she/PRON/3/nsubj takes/take/VERB/0/root"
RELIED = "rely/rely/VERB/0/root on/on/ADP/3/case luck/luck/NOUN/1/obl"


def candidates(*sentences, patterns=DEFAULT_PATTERNS, min_frequency=1):
    corpus = indexed(read(cupt(*sentences)), "en")
    return {each.expression: each for each in discover(corpus, parse_patterns(patterns), min_frequency)}


def nouns(text):
    return " ".join(f"{word}/{word}/NOUN" for word in text.split())


def test_the_tree_catches_gaps_and_an_occurrence_counts_once():
    found = candidates(GAPPED, TAKEN)["take walk"]
    assert (found.frequency, found.pattern, found.verbal) == (2, "VERB > NOUN", True)
    assert found.example == "walks … takes"
    assert candidates(GAPPED, TAKEN, patterns="VERB NOUN")["take walk"].frequency == 1


def test_a_verb_takes_the_preposition_of_its_dependent():
    found = candidates(RELIED, "give/give/VERB/0/root up/up/ADP/1/compound:prt")
    assert {name: each.pattern for name, each in found.items()} == {
        "rely on": "VERB > ADP",
        "give up": "VERB > ADP",
        "rely on luck": "VERB > ADP NOUN",
    }


def test_a_relation_narrows_a_tree_pattern():
    assert list(candidates(TAKEN, patterns="VERB >obj NOUN|PRON")) == ["take walk"]


def test_a_pattern_never_spans_two_sentences():
    assert candidates(nouns("sea"), nouns("water")) == {}


def test_rare_candidates_can_be_left_out():
    assert list(candidates(TAKEN, TAKEN, RELIED, min_frequency=2)) == ["take walk"]


def test_patterns_that_fit_almost_everywhere_are_refused():
    patterns = "\n".join(f"NOUN NOUN|{tag}" for tag in sorted(TAGS))
    with pytest.raises(InputError, match="fit almost everywhere"):
        candidates(nouns("sea " * 20), patterns=patterns)


def test_seven_words():
    tags = ["VERB", "NOUN", "ADJ", "NOUN", "ADJ", "NOUN", "NOUN"]
    found = candidates(" ".join(f"{word}/{word}/{tag}" for word, tag in zip("abcdefg", tags, strict=True)))
    assert found["a b c d e f g"].pmi == pytest.approx(6 * log2(7))


def test_the_measures_on_a_worked_corpus():
    texts = ["sea water tank", "sea water tank", "sea water pump", "sea water", "water tank", "tank"]
    found = candidates(*map(nouns, texts), patterns="NOUN NOUN\nNOUN NOUN NOUN")
    pair, triple = found["sea water"], found["sea water tank"]
    assert (pair.frequency, pair.c_value) == (4, 4 - (2 + 1) / 2)
    assert triple.c_value == pytest.approx(2 * log2(3))
    # Of the five candidates, "tank" borders one and "pump" one; they follow this pair twice and once.
    assert pair.nc_value == pytest.approx(0.8 * 2.5 + 0.2 * (2 / 5 + 1 / 5))
    assert triple.pmi == pytest.approx(log2(2 * 14**2 / (4 * 5 * 4)))
    assert triple.llr == pytest.approx(min(llr(2, [(4, 3)], 14), llr(2, [(4, 4)], 14)))


def test_adjacent_pairs_agree_with_nltk_on_a_real_corpus():
    corpus = indexed(read_corpus([real("english/train.cupt")]), "en")
    documents = [[word.readings[0].key for word in corpus.text(each).words[1:]] for each in corpus.ids]
    finder = BigramCollocationFinder.from_documents(documents)
    found = discover(corpus, parse_patterns("ADJ NOUN"), 3)
    # NLTK knows no tags, so it also counts the same words where they are tagged otherwise.
    comparable = [each for each in found if each.frequency == finder.ngram_fd[each.parts]]
    assert len(comparable) > 30
    for each in comparable:
        assert each.llr == pytest.approx(
            finder.score_ngram(BigramAssocMeasures.likelihood_ratio, *each.parts)
        )
        assert each.pmi == pytest.approx(finder.score_ngram(BigramAssocMeasures.pmi, *each.parts))


def test_the_default_ranking_is_ahead_of_frequency_on_the_arabic_sample():
    annotated = annotated_in_top(real("arabic/padt-dev.cupt"), "ar")
    assert annotated[DEFAULT_MEASURE] > annotated["frequency"]
