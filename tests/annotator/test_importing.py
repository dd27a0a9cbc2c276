import re
from unittest.mock import DEFAULT, Mock

import pytest
from django.db import OperationalError, connection

from annotator import corpus, editing, importing, planning
from annotator.models import Change, Document, Layer, Operation, Sentence, Sheet
from tests.support.corpora import cupt, real

SAMPLE = cupt("He took[1:LVC.full] a walk[1]", "Nothing here")


def stored():
    return [model.objects.count() for model in (Document, Sentence, Sheet, Change, Operation, Layer)]


@pytest.mark.parametrize(
    "name", ["arabic/padt-dev.cupt", "arabic/parseme-ar-excerpt.cupt", "irish/dev.cupt", "legacy/pt.cupt"]
)
def test_an_unedited_file_comes_back_byte_for_byte(team, name):
    assert team.load(real(name).read_bytes())["state"] == "done"
    assert team.export().encode() == real(name).read_bytes()


@pytest.mark.parametrize(("name", "size"), [("padt-2.11-excerpt.conllu", 5), ("padt-dev-ud1.conllu", 786)])
def test_conllu_gains_only_what_the_validator_demands(team, name, size):
    source = real(f"arabic/{name}").read_text()
    team.load(source, name)
    header, *lines = team.export().strip().split("\n")
    assert header.startswith("# global.columns")
    assert len(team.sentences) == size
    for before, after in zip(source.strip().split("\n"), lines, strict=True):
        if before.startswith("# sent_id"):
            assert after == f"# source_sent_id = . {name} {before.split()[-1]}"
        else:
            assert after == before + ("\t_" if before[:1].isdigit() else "")


def test_two_annotators_files_share_their_sentences_and_both_come_back(team):
    first = cupt("a[1:VID] b[1] c[2:IAV] d[2]", "e f")
    second = cupt("a[2:VID] b[2] c[1:VID] d[1]", "e f").replace("# text = e", "# note\n# text = e")
    team.load(first, annotator="x")
    assert team.load(second, annotator="y")["result"]["files"][0]["new"] == 0
    assert (team.export("x"), team.export("y")) == (first, second)
    assert [team.state(each).status for each in team.sentences] == ["disputed", "settled"]
    assert team.leader.get("layers/final/export/")["Tarkib-Blank-Sentences"] == "1"


@pytest.mark.parametrize("order", [1, -1])
def test_a_copy_without_ids_shares_the_sentences_that_are_in_their_place(team, order):
    with_ids = cupt("a[1:VID] b[1]", "c d", "e f")
    without = re.sub(r"# source_sent_id.*\n", "", cupt("a b", "c[1:IAV] d[1]", "g h"))
    first, second = [(with_ids, "x"), (without, "y")][::order]
    team.load(first[0], annotator=first[1])
    assert team.load(second[0], annotator=second[1])["result"]["files"][0]["new"] == 1
    assert [team.marks(each, "x") for each in team.sentences[:2]] == [[([1, 2], "VID")], []]
    assert [team.marks(each, "y") for each in team.sentences[:2]] == [[], [([1, 2], "IAV")]]


def test_the_same_words_under_another_id_are_another_sentence(team):
    team.load(SAMPLE)
    assert team.load(SAMPLE.replace(". s", ". other"))["result"]["files"][0]["new"] == 2


def test_a_repeated_import_adds_nothing_and_keeps_later_decisions(team):
    team.load(SAMPLE)
    team.judge.edit(team.sentences[1], ([1, 2], "VID"), layer="final")
    before = stored()
    team.load(SAMPLE.replace("\n", "\r\n"), "renamed.cupt")
    assert stored()[:4] == before[:4]
    assert team.marks(team.sentences[1]) == [([1, 2], "VID")]


def test_sentences_that_share_an_id_or_even_their_text_are_all_kept(team):
    text = cupt("one two", "three four", "one two").replace("s2", "s1").replace("s3", "s1")
    team.load(text)
    team.load(text)
    assert team.export() == text


@pytest.mark.parametrize("fields", [{}, {"annotator": "newcomer"}])
def test_a_bad_file_is_refused_with_its_line_and_stores_nothing(team, fields):
    before = stored()
    job = team.load(cupt(*["a[1:VID] b[1]"] * 450) + "1\tshort\n\n", "bad.cupt", **fields)
    assert job["state"] == "failed"
    assert job["error"].startswith("bad.cupt, line 2252: expected 11 tab-separated columns, found 2")
    assert stored() == before


def test_a_misspelt_field_does_not_import_into_the_final_layer(team):
    response = team.leader.upload("imports/", {"sample.cupt": SAMPLE}, layer="a")
    assert (response.status_code, response.json()["detail"]) == (400, "layer: There is no such field.")


def test_postgresql_learns_the_size_of_the_tables_after_an_import(team):
    team.load(SAMPLE)
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT reltuples FROM pg_class WHERE relname = 'annotator_document'")
            assert cursor.fetchone() == (1,)
    else:
        assert not team.project.jobs.filter(kind=planning.KIND).exists()


def test_a_preview_reports_and_stores_nothing(team):
    before = stored()
    result = team.load(SAMPLE.replace("LVC.full", "irv"), preview=True)["result"]
    assert result["files"] == [
        {"name": "sample.cupt", "sentences": 2, "new": 2, "annotated": 2, "categories": {"IRV": 1}}
    ]
    assert "sample.cupt, line 5: the category irv was read as IRV" in result["notes"]
    assert stored() == before
    assert "IRV" not in team.project.categories


def test_nothing_shows_before_the_end_and_a_save_meanwhile_is_kept(team, monkeypatch):
    team.load(cupt("a[_] b[_]"))
    publish = editing.LargeSave.publish

    def save_then_publish(large):
        assert len(team.sentences) == 1
        assert team.marks(team.sentences[0], "x") == []
        team.a.edit(team.sentences[0], ([1, 2], "IAV"), done=True)
        publish(large)

    monkeypatch.setattr(editing.LargeSave, "publish", save_then_publish)
    assert team.load(cupt("a[1:VID] b[1]", "c d"), annotator="x")["state"] == "done"
    first, _ = team.sentences
    assert (team.marks(first, "a"), team.marks(first, "x")) == ([([1, 2], "IAV")], [([1, 2], "VID")])
    assert team.state(first).status == "disputed"


def test_an_import_clears_what_a_crashed_one_left(team, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(importing, "_discard_staged", lambda job: None)
        team.load(cupt(*["a b"] * 250) + "broken\n")
    assert Sentence.objects.count() == 200
    team.load(SAMPLE)
    assert Sentence.objects.count() == 2


def test_an_import_that_loses_the_database_is_repeated_with_its_uploads(team, monkeypatch):
    away = Mock(side_effect=[OperationalError, DEFAULT], wraps=corpus.append_sentences)
    monkeypatch.setattr(corpus, "append_sentences", away)
    assert (team.load(SAMPLE)["state"], away.call_count) == ("done", 2)
    assert team.export() == SAMPLE
    assert not team.project.jobs.get(kind=importing.KIND).folder.exists()


def test_files_with_other_columns_export_in_one_layout(team):
    own = "# global.columns = FORM ID PARSEME:MWE NE\n# text = x\nx\t1\t1:VID\tPER\n\n"
    team.load(own)
    assert team.export() == own
    team.load(cupt("y"), "more.cupt")
    rows = [line.split("\t") for line in team.export().split("\n") if "\t" in line]
    assert [(row[0], row[1], row[10], row[11]) for row in rows] == [
        ("1", "x", "1:VID", "PER"),
        ("1", "y", "*", "_"),
    ]


def test_a_removed_file_comes_back_with_its_work(team):
    team.load(SAMPLE)
    path = f"files/{team.leader.get('files/').json()[0]['id']}/"
    team.leader.send("PATCH", path, {"state": "removed"})
    assert team.sentences == []
    team.leader.send("PATCH", path, {"state": "ready"})
    assert team.export() == SAMPLE
    team.leader.send("PATCH", path, {"state": "removed"})
    team.load(SAMPLE)
    assert team.leader.send("PATCH", path, {"state": "ready"}).status_code == 400
