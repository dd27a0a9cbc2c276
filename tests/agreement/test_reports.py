import json

import pytest
from django.utils import timezone

from agreement.reports import summary_table
from tarkib.cli import main
from tests.agreement.conftest import assign
from tests.support.corpora import real
from tests.support.team import run_jobs

LVC, VID = ([1, 3], "LVC.full"), ([1, 3], "VID")


def fresh(person, path="agreement/", **query):
    person.get(path, **query)
    run_jobs()
    answer = person.get(path, **query).json()
    assert answer["job"] is None
    return answer


def behind(person, count, path="agreement/sentences/", **query):
    return person.get(path, first="a", second="b", count=count, **query).json()["results"]


def close(team, its_round):
    for assignment in its_round.assignments.all():
        assignment.frozen = team.state(assignment.sentence_id, assignment.layer.name).as_json()
        assignment.save()
    its_round.closed = timezone.now()
    its_round.save()


@pytest.mark.parametrize("language", ["arabic", "farsi"])
def test_a_project_gives_the_figures_of_the_command(team, capsys, language):
    files = [real(f"{language}/double-{name}.cupt") for name in "ab"]
    for name, file in zip("ab", files, strict=True):
        team.load(file.read_bytes(), annotator=name)
    [pair] = fresh(team.judge)["report"]["pairs"]
    main(["agree", *map(str, files), "--format", "json"])
    assert pair == json.loads(capsys.readouterr().out) | {"annotators": ["a", "b"]}
    assert (
        sum(len(each["pairs"]) for each in behind(team.judge, "shared", page_size=200))
        == pair["counts"]["shared"]
    )


def test_a_report_follows_the_annotators_and_not_the_final_layer(team, ids):
    team.a.edit(ids[0], LVC, done=True)
    team.b.edit(ids[0], LVC)
    assert (fresh(team.judge)["report"]["pairs"], summary_table(team.project)) == ([], [])
    team.b.edit(ids[0], done=True)
    assert "a / b,1,1,1,1.0000" in team.judge.get("agreement/download/").getvalue().decode()
    assert (
        team.judge.get("agreement/").json()["job"] == team.judge.get("agreement/").json()["job"] is not None
    )
    assert fresh(team.judge)["report"]["pairs"][0]["f_span"] == 1
    team.judge.edit(ids[1], VID, layer="final")
    assert team.judge.get("agreement/").json()["job"] is None


def test_a_count_leads_to_its_own_annotations(team, ids):
    team.a.edit(ids[0], LVC, ([4, 5], "VID"), done=True)
    team.b.edit(ids[0], VID, ([4, 5], "NotMWE"), done=True)
    fresh(team.judge)

    def categories(count):
        return [
            [each["category"] for each in pair]
            for found in behind(team.judge, count)
            for pair in found["pairs"]
        ]

    assert categories("confusion:LVC.full:VID") == [["LVC.full", "VID"]]
    assert categories("strict:MIS") == [["VID", "NotMWE"]]
    assert len(categories("sentences")) == 2
    assert categories("strict:COR") == categories("nonsense") == []


def test_a_round_counts_what_it_assigned_and_is_frozen_by_closing(team, ids):
    its_round = assign(team, ids[:1], "a", "b")
    for sentence in ids[:2]:
        team.a.edit(sentence, LVC, done=True)
        team.b.edit(sentence, done=True)
    assert fresh(team.judge, round=its_round.pk)["report"]["pairs"][0]["counts"]["sentences"] == 1
    close(team, its_round)
    team.b.edit(ids[0], LVC)
    answer = fresh(team.judge)
    assert answer["report"]["pairs"][0]["f_span"] == pytest.approx(2 / 3)
    assert answer["rounds"][0]["team"]["means"]["f_span"] == 0
    assert behind(team.judge, "only_first", round=its_round.pk)[0]["pairs"][0][1] is None


def test_a_reviewer_who_annotates_blind_sees_nothing_of_those_sentences(team, ids):
    earlier = assign(team, ids[:2], "a", "b")
    for sentence in ids[:2]:
        team.a.edit(sentence, LVC, done=True)
        team.b.edit(sentence, done=True)
    close(team, earlier)
    current = assign(team, ids[:1], "judge", "c")
    for query in ({}, {"round": current.pk}):
        answer = fresh(team.judge, **query)
        assert (answer["hidden"], answer["report"], answer["rounds"][1]["team"]) == (True, None, None)
        assert team.judge.get("agreement/download/", **query).status_code == 403
        assert (
            team.judge.get("agreement/sentences/", first="a", second="b", count="first", **query).status_code
            == 403
        )
    assert [each["sentence"]["id"] for each in behind(team.judge, "first", round=earlier.pk)] == ids[1:2]
    assert fresh(team.leader)["report"]["pairs"]


def test_an_annotator_sees_their_settled_work_once_the_blind_round_closes(team, ids):
    its_round = assign(team, ids, "a", "b")
    team.a.edit(ids[0], done=True)
    team.b.edit(ids[0], LVC, done=True)
    team.judge.edit(ids[0], LVC, layer="final")
    team.a.edit(ids[1], VID, done=True)
    team.b.edit(ids[1], LVC, done=True)  # Still disputed.
    assert fresh(team.a, "layers/a/results/")["report"]["pairs"] == []
    close(team, its_round)
    [pair] = fresh(team.a, "layers/a/results/")["report"]["pairs"]
    assert (pair["counts"]["sentences"], pair["schemes"][0]["MIS"]) == (1, 1)
    [missed] = behind(team.a, "different", "layers/a/results/sentences/")
    assert [each and each["category"] for each in missed["pairs"][0]] == ["LVC.full", None]
    assign(team, ids, "c")
    assert behind(team.a, "different", "layers/a/results/sentences/") == []


def test_results_are_private_to_their_annotator_and_reviewers(team, ids):
    team.b.edit(ids[0], LVC, done=True)
    asked = [(team.a, "b"), (team.a, "final"), (team.judge, "b"), (team.judge, "final")]
    for path in ("results/", "results/sentences/"):
        statuses = [
            person.get(f"layers/{layer}/{path}", count="first").status_code for person, layer in asked
        ]
        assert statuses == [403, 403, 200, 404]


@pytest.mark.parametrize(
    ("path", "query", "status"),
    [
        ("agreement/", {"round": 10**9}, 404),
        ("agreement/", {"round": 10**30}, 400),
        ("agreement/", {"round": "x"}, 400),
        ("agreement/download/", {"format": "pdf"}, 400),
        ("agreement/download/", {"format": "latex"}, 200),
        ("agreement/sentences/", {"first": "a", "second": "a", "count": "\0"}, 400),
        ("disputes/cases/", {"sentence": 10**30}, 400),
        ("disputes/", {"page": 7}, 404),
    ],
)
def test_odd_queries_get_plain_answers(team, path, query, status):
    assert team.judge.get(path, **query).status_code == status
