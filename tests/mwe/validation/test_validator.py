import io
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mwe.formats.writer import header
from mwe.problems import InputError
from mwe.sentence import CUPT_COLUMNS
from mwe.validation import Validator
from mwe.validation.faults import LEVEL_OF, REPORTED_AS
from tests.support.corpora import read

ROWS = """\
1 اتخذ اتخذ VERB _ Aspect=Perf|Voice=Act 0 root _ _ 1:LVC.full
2-3 قراره _ _ _ _ _ _ _ _ *
2 قرار قَرَار NOUN _ _ 1 obj _ _ 1
3 ه هُوَ PRON _ _ 2 nmod _ _ *
4 أمس أَمس NOUN _ _ 1 obl:tmod _ SpaceAfter=No *
5 . . PUNCT _ _ 1 punct _ _ *
""".replace(" ", "\t")
SENTENCE = "# source_sent_id = . . s1\n# text = اتخذ قراره أمس.\n" + ROWS + "\n"
SOUND = header() + "\n" + SENTENCE  # The token lines are 4 to 9.
SECOND = SENTENCE.replace("s1", "s2")
EMPTY_NODE = "5.1\tكان\t_\t_\t_\t_\t_\t_\t1:dep\t_\t*\n"


def cell(line, column, value, text=SOUND):
    lines = text.split("\n")
    row = lines[line - 1].split("\t")
    row[CUPT_COLUMNS.index(column.replace("MWE", "PARSEME:MWE"))] = value
    lines[line - 1] = "\t".join(row)
    return "\n".join(lines)


def inserted(line, new, text=SOUND):
    lines = text.split("\n")
    return "\n".join([*lines[: line - 1], new.removesuffix("\n"), *lines[line - 1 :]])


def enhanced(deps="1:obl:في:gen"):
    text = SOUND
    for line, value in {4: "0:root", 6: "1:obj", 7: "2:nmod", 8: deps, 9: "1:punct"}.items():
        text = cell(line, "DEPS", value, text)
    return text


def faults(text, level=3, file="a.cupt", **options):
    data = text if isinstance(text, bytes) else text.encode()
    return [(fault.line, fault.id) for fault in Validator(level, **options).faults(io.BytesIO(data), file)]


CASES = [
    ("invalid-first-line", 1, SENTENCE),
    ("invalid-first-line", 1, "<?xml version='1.0'?>\n<FoLiA/>\n"),
    ("missing-id-column", 1, SOUND.replace("= ID", "= NUMBER")),
    ("missing-mwe-column", 1, SOUND.replace("PARSEME:MWE", "OTHER")),
    ("repeated-column", 1, SOUND.replace("XPOS", "UPOS")),
    ("repeated-header", 11, SOUND + header() + "\n" + SECOND),
    ("changed-header", 11, SOUND + header(["ID"]) + "\n" + SECOND),
    ("invalid-encoding", 3, SOUND.encode("cp1256")),
    ("invalid-encoding", 7, cell(7, "LEMMA", "\0")),
    ("non-unix-newline", 1, SOUND.replace("\n", "\r\n")),
    ("non-unix-newline", 1, SOUND.replace("\n", "\r")),
    ("no-sentences", 1, ""),
    ("sentence-too-long", 1, SOUND[:-1] + ROWS * 3000),
    ("pseudo-empty-line", 10, SOUND[:-1] + " \n"),
    ("extra-empty-line", 11, SOUND + "\n" + SECOND),
    ("extra-empty-line", 3, inserted(3, "")),
    ("missing-empty-line", 9, SOUND[:-1]),
    ("misplaced-comment", 6, inserted(6, "# note")),
    ("misplaced-comment", 10, inserted(10, "# note") + SECOND),
    ("invalid-line", 1, "\ufeff" + SOUND),
    ("invalid-line", 6, inserted(6, "stray")),
    ("number-columns", 7, cell(7, "MWE", "*\t")),
    ("empty-column", 7, cell(7, "MWE", "")),
    ("leading-whitespace", 7, cell(7, "LEMMA", " a")),
    ("trailing-whitespace", 7, cell(7, "LEMMA", "a\xa0")),
    ("repeated-whitespace", 7, cell(7, "LEMMA", "a  b")),
    ("invalid-whitespace", 7, cell(7, "XPOS", "a b")),
    ("invalid-whitespace-mwt", 5, SOUND.replace("قراره", "قرار ه")),
    ("unicode-normalization", 7, cell(7, "LEMMA", "ت\u0651\u064e")),
    ("invalid-word-id", 9, cell(9, "ID", "05")),
    ("word-id-sequence", 9, cell(9, "ID", "6")),
    ("misplaced-word-interval", 5, cell(5, "ID", "1-3")),
    ("reversed-word-interval", 5, cell(5, "ID", "2-2")),
    ("word-interval-out", 5, cell(5, "ID", "2-9")),
    ("overlapping-word-intervals", 7, inserted(7, "3-4\tx" + "\t_" * 8 + "\t*")),
    ("misplaced-empty-node", 9, inserted(9, EMPTY_NODE)),
    ("misplaced-empty-node", 6, inserted(6, EMPTY_NODE.replace("5.1", "1.1"))),
    *(("invalid-mwe-code", 7, cell(7, "MWE", code)) for code in ("_", "x", "0:VID", "1;", "١", "2:VID:x")),
    *(("unknown-mwe-category", 4, SOUND.replace("LVC.full", label)) for label in ("LVC", "vid", "TODO")),
    ("unknown-mwe-category", 4, SOUND.replace("LVC.full", "NotMWE")),
    ("unknown-mwe-category", 4, SOUND.replace("LVC.full", "LS.ICV")),
    ("invalid-mwe", 5, cell(5, "MWE", "1")),
    ("mwe-code-without-category", 4, cell(4, "MWE", "1")),
    ("redefined-mwe-code", 6, cell(6, "MWE", "1:LVC.full")),
    ("mwe-sequence", 7, cell(7, "MWE", "3:VID")),
    ("duplicate-mwe-span", 4, cell(4, "MWE", "1:VID;2:IAV", cell(6, "MWE", "1;2"))),
    ("repeated-mwe-code", 4, cell(4, "MWE", "1:VID;1")),
    ("missing-source-sent-id", 4, SOUND.replace("source_sent_id", "origin")),
    ("invalid-source-sent-id", 2, SOUND.replace(". . s1", "s1")),
    ("multiple-source-sent-id", 3, inserted(3, "# source_sent_id = . . s2")),
    ("multiple-sent-id", 3, inserted(3, "# sent_id = s1")),
    ("invalid-sent-id", 3, inserted(3, "# sent_id s1")),
    ("non-unique-sent-id", 11, SOUND + SENTENCE.replace("s1", "s/1")),
    ("forbidden-metadata", 3, inserted(3, '# metadata = {"kind": "comment", "text": "x"}')),
    ("multiple-newdoc", 3, inserted(2, "# newdoc\n# newdoc id = 2")),
    ("multiple-newpar", 3, inserted(2, "# newpar\n# newpar")),
    ("spaceafter-newdocpar", 11, cell(9, "MISC", "SpaceAfter=No") + "# newpar\n" + SECOND),
    ("missing-text", 4, SOUND.replace("# text", "# text_en")),
    ("multiple-text", 4, inserted(4, "# text = x")),
    ("text-trailing-whitespace", 3, SOUND.replace("أمس.", "أمس. ")),
    ("text-form-mismatch", 5, cell(5, "FORM", "قرارها")),
    ("text-extra-chars", 3, SOUND.replace("أمس.", "أمس. .")),
    ("missing-spaceafter", 8, cell(8, "MISC", "_")),
    ("nospaceafter-yes", 9, cell(9, "MISC", "NoSpaceAfter=Yes")),
    ("spaceafter-value", 5, cell(5, "MISC", "SpaceAfter=Yes")),
    ("spaceafter-mwt-node", 6, cell(6, "MISC", "SpaceAfter=No")),
    ("spaceafter-empty-node", 10, cell(10, "MISC", "SpaceAfter=No", inserted(10, EMPTY_NODE, enhanced()))),
    ("mwt-nonempty-field", 5, cell(5, "UPOS", "NOUN")),
    ("mwt-nonempty-field", 10, cell(10, "HEAD", "1", inserted(10, EMPTY_NODE, enhanced()))),
    ("invalid-upos", 6, cell(6, "UPOS", "_")),
    ("unknown-upos", 6, cell(6, "UPOS", "CONJ")),
    ("invalid-deprel", 6, cell(6, "DEPREL", "Obj")),
    ("unknown-deprel", 6, cell(6, "DEPREL", "dobj")),
    ("invalid-feature", 6, cell(6, "FEATS", "case=acc")),
    ("unsorted-features", 6, cell(6, "FEATS", "Number=Sing|Case=Acc")),
    ("repeated-feature", 6, cell(6, "FEATS", "Case=Acc|Case=Gen")),
    ("repeated-feature-value", 6, cell(6, "FEATS", "Case=Acc,Acc")),
    ("unsorted-feature-values", 6, cell(6, "FEATS", "Case=Gen,Acc")),
    ("repeated-misc", 6, cell(6, "MISC", "Gloss=a|Gloss=b")),
    ("empty-misc", 6, cell(6, "MISC", "a||b")),
    ("empty-misc-key", 6, cell(6, "MISC", "=b")),
    ("misc-extra-space", 6, cell(6, "MISC", "a= b")),
    ("misc-attr-typo", 6, cell(6, "MISC", "gloss=a")),
    ("invalid-head", 6, cell(6, "HEAD", "_")),
    ("unknown-head", 6, cell(6, "HEAD", "9")),
    ("head-self-loop", 6, cell(6, "HEAD", "2")),
    ("0-is-not-root", 4, cell(4, "DEPREL", "dep")),
    ("root-is-not-0", 6, cell(6, "DEPREL", "root")),
    ("multiple-roots", 6, cell(6, "DEPREL", "root", cell(6, "HEAD", "0"))),
    ("non-tree", 8, cell(8, "HEAD", "5", cell(9, "HEAD", "4"))),
    ("invalid-deps", 8, enhanced("1:obl|x")),
    ("invalid-ehead", 8, enhanced("1:obl|x:obl")),
    ("unknown-ehead", 8, enhanced("1:obl|9:obl")),
    ("invalid-edeprel", 8, enhanced("1:obl:In")),
    ("unknown-edeprel", 8, enhanced("1:dobj")),
    ("unsorted-deps", 8, enhanced("2:obl|1:obl")),
    ("unsorted-deps-2", 8, enhanced("1:obl|1:nmod")),
    ("repeated-deps", 8, enhanced("1:obl|1:obl")),
    ("deps-self-loop", 8, enhanced("1:obl|4:obl")),
    ("enhanced-0-is-not-root", 8, enhanced("0:obl")),
    ("enhanced-root-is-not-0", 8, enhanced("1:root")),
    ("unconnected-egraph", 8, enhanced("_")),
    ("edeps-only-sometimes", 13, enhanced() + SECOND),
]


@pytest.mark.parametrize("text", [SOUND, SOUND + SECOND, enhanced(), inserted(10, EMPTY_NODE, enhanced())])
def test_sound_files_have_no_fault(text):
    assert faults(text) == []


@pytest.mark.parametrize(("fault_id", "line", "text"), CASES, ids=[case[0] for case in CASES])
def test_one_damage_is_one_fault_on_its_line(fault_id, line, text):
    assert faults(text) == [(line, fault_id)]


def test_faults_that_bring_a_second():
    assert faults(cell(7, "MWE", "9:VID")) == [(7, "mwe-interval-out"), (7, "mwe-sequence")]
    assert faults(inserted(3, "# metadata = {")) == [(3, "forbidden-metadata"), (3, "invalid-metadata")]
    unreadable = '# metadata = {"kind": "mweinfo", "mweid": "1", "confidence": true}'
    assert (3, "invalid-metadata") in faults(inserted(3, unreadable))


def test_parseme_and_ud_faults_come_in_one_pass():
    text = cell(4, "MWE", "1:X", cell(8, "UPOS", "CONJ")) + cell(4, "MWE", "*\t*", SECOND)
    assert faults(text) == [(4, "unknown-mwe-category"), (8, "unknown-upos"), (14, "number-columns")]


def test_each_level_adds_its_own_faults():
    text = cell(4, "MWE", "1:NotMWE", cell(8, "UPOS", "CONJ", cell(9, "XPOS", "")))
    assert [[line for line, _ in faults(text, level)] for level in (1, 2, 3)] == [[9], [8, 9], [4, 8, 9]]


def test_only_id_and_mwe_columns_are_needed_in_any_order():
    assert (
        faults("# global.columns = PARSEME:MWE ID\n# source_sent_id = . . 1\n# text = a\n1:VID\t1\n\n") == []
    )


def test_either_edition_is_valid_but_not_both():
    old, new = SOUND.replace("LVC.full", "VPC.full"), SOUND.replace("LVC.full", "NID")
    assert faults(old) == faults(new) == []
    assert faults(new, edition="1.3") == faults(old, edition="2.0") == [(4, "unknown-mwe-category")]
    assert faults(old + SECOND.replace("LVC.full", "NID")) == [(13, "unknown-mwe-category")]


def test_language_specific_and_extra_categories():
    assert faults(SOUND.replace("LVC.full", "LS.ICV"), language="it") == []
    assert faults(SOUND.replace("LVC.full", "COLL"), extra_categories=["COLL"]) == []


def test_blind_files_are_known_by_name():
    blind = SOUND.replace("\t*", "\t_").replace("\t1:LVC.full", "\t_").replace("\t1\n", "\t_\n")
    assert faults(blind) == [(4, "invalid-mwe-code")]
    assert faults(blind, file="test.blind.cupt") == []
    assert faults(cell(6, "MWE", "*", blind), file="test.blind.cupt") == [(6, "unknown-mwe-content")]


def test_line_numbers_hold_across_chunks():
    many = SOUND + "".join(SENTENCE.replace("s1", f"t{number}") for number in range(2000))
    assert faults(many + SENTENCE) == [(2 + 2001 * 9, "non-unique-sent-id")]


def test_every_id_is_documented():
    page = (Path(__file__).parents[3] / "docs" / "formats.md").read_text("utf-8")
    assert [name for name in LEVEL_OF.keys() - REPORTED_AS.keys() if f"`{name}`" not in page] == []


PIECES = [*"\t\n\r #_*:;|-.=019é\0\ufeff\x85", "\n\n", "1:VID", "9" * 5000, "# metadata = {}\n"]


@settings(max_examples=500)
@given(st.lists(st.tuples(st.integers(0, 450), st.integers(0, 3), st.sampled_from(PIECES)), max_size=3))
def test_damage_never_crashes_and_what_is_valid_can_be_read(edits):
    text = enhanced()
    for at, cut, piece in edits:
        text = text[:at] + piece + text[at + cut :]
    found = list(Validator().faults(io.BytesIO(text.encode()), "a.cupt"))
    try:
        read(text)
    except InputError:
        assert any(fault.severity == "error" for fault in found)
