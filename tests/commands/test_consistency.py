import csv
import io

from tests.mwe.expressions.samples import walk
from tests.support.corpora import cupt, real


def rows(text):
    return list(csv.DictReader(io.StringIO(text), delimiter="\t"))


def test_several_files_are_one_corpus(tarkib, tmp_path):
    (first := tmp_path / "a.cupt").write_text(cupt(*[walk("LVC.full")] * 3))
    (second := tmp_path / "b.cupt").write_text(cupt(walk(), walk("LVC.full").replace("det", "det[1]")))
    outcome = tarkib("consistency", first, second, "--format", "tsv")
    assert outcome.out.startswith("sentence\twords\tkind\texpression\tcategory\tproposed\tscore\treason\n")
    found = rows(outcome.out)
    assert sorted(list(row.values())[:6] for row in found if float(row["score"]) > 0.5) == [
        ["4", "2,4", "missed", "take walk", "", "LVC.full"],
        ["5", "2,3,4", "span", "take walk", "LVC.full", "LVC.full 2,4"],
    ]
    assert "take walk" in tarkib("consistency", first, second).out


def test_a_corpus_with_nothing_to_say(tarkib, tmp_path):
    (path := tmp_path / "a.cupt").write_text(cupt(walk("LVC.full")))
    assert tarkib("consistency", path) == (0, "No likely inconsistency was found.\n", "")
    path.write_text(cupt(walk()))
    assert "no MWE is annotated" in tarkib("consistency", path).err


def test_a_bad_file_is_named_with_its_line(tarkib, tmp_path):
    (path := tmp_path / "a.cupt").write_text(cupt("one[?]"))
    outcome = tarkib("consistency", path)
    assert (outcome.status, outcome.out) == (1, "")
    assert "a.cupt, line 4" in outcome.err


def test_real_arabic_is_ranked_with_its_masdars(tarkib):
    found = rows(tarkib("consistency", real("arabic/padt-dev.cupt"), "--format", "tsv").out)
    scores = [float(row["score"]) for row in found]
    assert scores == sorted(scores, reverse=True)
    assert any(row["expression"] == "تَوَصَّل إِلَى" and row["reason"].startswith("Masdar") for row in found[:50])
