"""What all the commands on files do about mistaken arguments, and how they print."""

import gzip
import sys
from pathlib import Path

import pytest

from tarkib.cli import main
from tarkib.console import print_table
from tests.support.corpora import cupt


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("a.cupt").write_text(text := cupt("a[1:VID] b[1]"))
    Path("a.cupt.gz").write_bytes(gzip.compress(text.encode()))
    Path("folder").mkdir()


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("stats a.cupt.gz", "a.cupt.gz: the file is compressed, and is no zip; unpack it first"),
        ("validate folder", "folder: this is a folder; name its files, as in folder/*.cupt"),
        ("convert a.cupt --out a.cupt/b.cupt", "a.cupt/b.cupt: Not a directory"),
        (
            "identify --train a.cupt --input a.cupt --out folder",
            "folder: this is a folder, where a file would go; choose another --out",
        ),
    ],
)
def test_a_mistaken_path_is_explained(tarkib, command, message):
    assert tarkib(*command.split()) == (1, "", f"tarkib: {message}\n")


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("consistency a.cupt --language arabic", "--language: expected a code of two or three letters"),
        ("discover a.cupt --top 0", "--top: expected a whole number, 1 or more"),
        ("identify --epochs 201", "--epochs: expected a whole number from 1 to 200"),
        ("identify --learning-rate fast", "--learning-rate: expected a number between 0 and 1"),
    ],
)
def test_a_mistaken_option_says_what_it_takes(capsys, command, message):
    with pytest.raises(SystemExit, match="2"):
        main(command.split())
    assert message in capsys.readouterr().err


def test_finding_nothing_comes_with_a_likely_cause(tarkib):
    Path("other.cupt").write_text(cupt("c d"))
    _, out, err = tarkib("identify", "--train", "a.cupt", "--input", "other.cupt", "--out", "out.cupt")
    assert "0 MWEs" in out
    assert "the lemmas and the tags of the training files" in err


def test_standard_output_may_be_closed(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    assert main(["consistency", "a.cupt", "--format", "tsv"]) == 0


def test_vowel_marks_do_not_shift_the_columns(capsys):
    print_table([["وَقَّع", "a"], ["sign", "b"]])
    assert capsys.readouterr().out == "وَقَّع   a\nsign  b\n"
