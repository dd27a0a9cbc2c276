from unittest.mock import DEFAULT, Mock

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import OperationalError

from annotator.models import Job
from releases import outputs
from tests.releases.support import finished, numbered
from tests.support.corpora import read, real


def run(team, tool, files, **fields):
    return finished(team.judge, team.judge.upload(f"tools/{tool}/", files, **fields))


def output(team, job, name):
    return team.judge.get(f"jobs/{job['id']}/outputs/{name}").getvalue().decode()


def upload(name):
    return SimpleUploadedFile(name, real(name).read_bytes())


def test_validate(team):
    job = run(team, "validate", {"a.cupt": numbered(1, 25).replace("VID", "NotMWE")})
    validation = job["result"]["validation"]
    assert (validation["errors"], len(validation["faults"])) == (25, 20)
    assert output(team, job, "faults.txt").count("a.cupt, line") == 25
    assert run(team, "validate", {"a.cupt": numbered(1, 1).replace("VID", "NotMWE")}, level=2)["result"][
        "validation"
    ]["valid"]


def test_convert_imports_nothing_and_keeps_no_upload(team):
    job = run(team, "convert", {"pt.folia.xml": real("legacy/pt.folia.xml").read_bytes()})
    assert sum(len(sentence.mwes) for sentence in read(output(team, job, "converted.cupt"))) == 53
    assert team.sentences == []
    assert [path.name for path in Job.objects.get(pk=job["id"]).folder.iterdir()] == ["outputs"]


def test_a_run_that_finds_the_database_busy_is_repeated_with_its_uploads(team, monkeypatch):
    busy = Mock(side_effect=[OperationalError, DEFAULT], wraps=outputs.write_tables)
    monkeypatch.setattr(outputs, "write_tables", busy)
    job = run(team, "stats", {"a.cupt": numbered(1, 3)})
    assert (busy.call_count, job["result"]["statistics"]["sentences"]) == (2, 3)


def test_stats(team):
    job = run(team, "stats", {"test.cupt": numbered(3, 6), "train.cupt": numbered(1, 3)})
    assert [part["unseen"] for part in job["result"]["statistics"]["parts"]] == [None, 3]
    assert "train.cupt & 3 & 9 & 3" in output(team, job, "statistics.tex")


def test_evaluate_gives_the_official_results(team):
    training = [upload("irish/train.cupt"), upload("irish/dev.cupt")]
    gold = {"test.cupt": real("irish/test.cupt").read_bytes()}
    job = run(team, "evaluate", gold, pred=upload("irish/systems/Seen2Seen.cupt"), train=training)
    assert job["result"]["mwe_based"]["f"] == pytest.approx(0.2689, abs=5e-5)
    assert (
        output(team, job, "results.txt").strip()
        == real("irish/systems/Seen2Seen.results.txt").read_text().strip()
    )


def test_split_and_keep(team):
    first = run(team, "split", {"a.cupt": numbered(1, 20)}, unseen_test=4, unseen_dev=2)
    earlier = [
        SimpleUploadedFile(name, output(team, first, name).encode()) for name in first["result"]["outputs"]
    ]
    second = run(team, "split", {"a.cupt": numbered(1, 40)}, unseen_test="", seed=7, keep=earlier)
    before, after = (
        {sentence.id for sentence in read(output(team, job, "test.cupt"))} for job in (first, second)
    )
    assert len(before) == 4
    assert before < after


def test_a_bad_file_is_named_as_it_was_uploaded(team):
    job = run(team, "stats", {"a.cupt": numbered(1, 1).replace("\t*", "")})
    assert job["error"].startswith("a.cupt, line 6: expected 11")


def test_outputs_are_private_to_whoever_ran_the_tool(team):
    job = finished(team.leader, team.leader.upload("tools/convert/", {"a.cupt": numbered(1, 1)}))
    path = f"jobs/{job['id']}/outputs/"
    assert team.leader.get(path + "converted.cupt").getvalue().decode() == numbered(1, 1)
    assert team.judge.get(path + "converted.cupt").status_code == 404
    assert team.leader.get(path + "other.cupt").status_code == 404
