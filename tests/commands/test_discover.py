import csv

import pytest

from tests.support.corpora import cupt

HELD = "عقد/عَقَد/VERB/0/root الوفد/وَفد/NOUN/1/nsubj اجتماعا/اِجتِمَاع/NOUN/1/obj"


@pytest.fixture
def corpus(tmp_path):
    path = tmp_path / "corpus.cupt"
    path.write_text(
        cupt(HELD, "يعقد/عَقَد/VERB/0/root اجتماعات/اِجتِمَاع/NOUN/1/obj", "=1/=1/NOUN x/x/ADJ"), "utf-8"
    )
    return path


def rows(outcome):
    return list(csv.DictReader(outcome.out.splitlines(), delimiter="\t"))


def test_tsv_is_ranked_by_llr(tarkib, corpus):
    found = rows(tarkib("discover", corpus, "--format", "tsv"))
    assert list(found[0])[:7] == ["expression", "length", "pattern", "frequency", "nc_value", "llr", "pmi"]
    assert (found[0]["expression"], found[0]["length"], found[0]["frequency"]) == ("عَقَد اِجتِمَاع", "2", "2")
    assert [float(row["llr"]) for row in found] == sorted((float(row["llr"]) for row in found), reverse=True)


def test_options_choose_the_rows(tarkib, corpus):
    def chosen(*options):
        return [row["expression"] for row in rows(tarkib("discover", corpus, "--format", "tsv", *options))]

    assert chosen("--verbal") == ["عَقَد اِجتِمَاع", "عَقَد وَفد"]
    assert chosen("--min-frequency", 2) == ["عَقَد اِجتِمَاع"]
    assert chosen("--rank", "pmi", "--top", 1) == ["'=1 x"]
    assert "try without --min-frequency" in tarkib("discover", corpus, "--min-frequency", 3).err


def test_csv_is_for_excel(tarkib, corpus):
    assert tarkib("discover", corpus, "--format", "csv").out.startswith("\ufeffexpression,length,")


def test_own_patterns(tarkib, corpus, tmp_path):
    patterns = tmp_path / "patterns.txt"
    patterns.write_bytes("\ufeffnoun noun\r\n".encode())
    assert "وَفد اِجتِمَاع" in tarkib("discover", corpus, "--patterns", patterns).out
    patterns.write_text("NOUN NOUN\nNOUN NOPE")
    outcome = tarkib("discover", corpus, "--patterns", patterns)
    assert outcome.status == 1
    assert "patterns.txt, line 2: “NOPE” is not a part of speech" in outcome.err


def test_an_untagged_corpus_is_explained(tarkib, tmp_path):
    (path := tmp_path / "plain.cupt").write_text(cupt("one"))
    outcome = tarkib("discover", path)
    assert (outcome.status, outcome.out) == (0, "")
    assert "need the parts of speech" in outcome.err
