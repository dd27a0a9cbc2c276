import re

import pytest

from mwe.problems import Adjustments
from mwe.release.cleaning import (
    ends_without_space,
    with_final_space,
    with_required_comments,
    without_working_notes,
)
from mwe.release.parts import Identity, match_parts, split_corpus
from mwe.splitting import Plan
from tests.support.corpora import cupt, read


def test_working_notes_go_and_mwes_are_renumbered():
    text = cupt("a[3:VID;1:NotMWE] b[2:IAV;3;4:IAV] c[2;5:TODO;4]", "d[_]")
    text = text.replace("# text", '# metadata = {"kind": "comment", "text": "private"}\n# text', 1)
    adjustments = Adjustments()
    [sentence] = without_working_notes(read(text), adjustments)
    assert sentence.column("PARSEME:MWE") == ["1:VID", "1;2:IAV", "2"]
    assert sentence.comments == ["# source_sent_id = . . s1", "# text = a b c"]
    assert len(adjustments.summary()) == 3


def test_each_sentence_gets_one_unique_id_and_a_text():
    text = cupt("a", "b", "c", "d e", "f").replace("s2", "s1\n# sent_id = 2").replace("s3", "s1-2")
    text = text.replace("# source_sent_id = . . s4\n# text = d e", "# sent_id four").replace(". . s5", "five")
    assert [sentence.comments for sentence in with_required_comments(read(text), Adjustments())] == [
        ["# source_sent_id = . . s1", "# text = a"],
        ["# source_sent_id = . . s1-2", "# text = b"],
        ["# source_sent_id = . . s1-2-2", "# text = c"],
        ["# source_sent_id = . sample.cupt four", "# text = d e"],
        ["# source_sent_id = . sample.cupt five", "# text = f"],
    ]


def test_a_sentence_no_longer_runs_on_where_a_paragraph_now_follows():
    text = cupt("a", "b", "c", "d").replace(
        "# source_sent_id = . . s4", "# newpar\n# source_sent_id = . . s4"
    )
    text = text.replace("_\t*", "Gloss=x|SpaceAfter=No\t*", 2)
    with split_corpus(read(text)) as corpus:
        corpus.divide(Plan(), Adjustments(), ["train", "train", "test", "train"])
        train = read(b"".join(corpus.cupt("train")))
    assert [sentence.column("MISC") for sentence in train] == [["Gloss=x|SpaceAfter=No"], ["Gloss=x"], ["_"]]


@pytest.mark.parametrize(("before", "token_id"), [("1\ta", "1-2"), ("\n\n", "2.1")])
def test_the_last_token_may_be_a_multiword_one_or_precede_an_empty_node(before, token_id):
    row = f"{token_id}\tx" + "\t_" * 8 + "\t*"
    text = cupt("a b").replace(before, f"{row}\n{before}" if "-" in token_id else f"\n{row}{before}")
    written = "1-2\tx" if "-" in token_id else "2\tb"
    runs_on = re.sub(rf"(?m)^({written}.*)_\t\*$", r"\1SpaceAfter=No\t*", text)
    [sentence] = read(runs_on)
    assert ends_without_space(sentence)
    assert with_final_space(sentence).body == read(text)[0].body


def test_sentences_are_recognised_by_id_or_by_text():
    old = [("1", b"same", "train"), ("2", b"same", "test"), ("3", b"c", "dev"), ("4", b"d", "test")]
    old += [("5", b"twice", "train"), ("6", b"twice", "test")]
    new = [
        ("1", b"same"),
        ("2", b"same"),
        ("renamed", b"c"),
        ("4", b"corrected"),
        ("x", b"twice"),
        ("y", b"new"),
    ]
    parts = match_parts([Identity(*row) for row in new], [(Identity(*row[:2]), row[2]) for row in old])
    assert parts == ["train", "test", "dev", "test", "test", ""]
