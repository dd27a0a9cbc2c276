import csv
import uuid

from annotator import jobs
from annotator.models import Job
from lexicon.models import StoredIndex
from tests.lexicon.conftest import MEETINGS
from tests.support.corpora import cupt, read
from tests.support.team import run_jobs

PAIR = "عقد اجتماع"


def numbers(person, q="", **filters):
    response = person.get("search/", q=q, **filters)
    assert response.status_code == 200, response.content
    return [line["sentence"]["number"] for line in response.json()["results"]]


def downloaded(person, kind, **search):
    return person.get(f"search/{kind}/", **search).getvalue().decode()


def annotate(person, category, answer, **body):
    body = {"search": answer["search"], "revision": answer["revision"], "count": answer["count"], **body}
    return person.send("POST", "search/annotate/", {"category": category, **body})


def test_words_distance_and_filters(meetings):
    judge = meetings.judge
    assert numbers(judge, PAIR) == [1, 2, 3, 4]
    assert numbers(judge, PAIR, within="0") == [2, 3, 4]
    assert numbers(judge, f"{PAIR} category:none") == [4]
    assert numbers(judge, "عقد", category="vid") == [5]
    assert numbers(judge, "عقد وفد", category="any") == []
    assert numbers(judge, category="LVC.full") == [1, 2, 3, 6]
    assert numbers(judge) == []
    meetings.load(cupt("يعقد/عَقَد/VERB").replace("\t*\n", "\t_\n"), name="more.cupt")
    assert numbers(judge, "عقد", file="more.cupt") == numbers(judge, "عقد", state="pending") == [1]
    assert numbers(judge, "عقد", state="settled") == [1, 2, 3, 4, 5]


def test_an_annotators_work_is_found_as_soon_as_it_is_saved(meetings):
    first, second = meetings.sentences[:2]
    meetings.a.edit(first, {"words": [1, 3], "category": "VID", "confidence": 0.5})
    assert numbers(meetings.judge, "عقد annotator:a") == [1]
    meetings.a.edit(second, ([1, 2], "VID"), done=True)
    assert numbers(meetings.judge, annotator="a") == [1, 2]
    assert numbers(meetings.a, confidence="unsure") == [1]
    assert numbers(meetings.a, PAIR, state="done") == numbers(meetings.judge, PAIR, state="disputed") == [2]
    assert meetings.b.get("search/", annotator="a").status_code == 403


def test_a_bad_query_says_why_in_the_readers_language(meetings):
    for q, cause in [
        ("within:far", "a number of words"),
        ("category:X", "LVC.full"),
        ("annotator:z", "“z”"),
        ("عقد file:z", "“z”"),
    ]:
        response = meetings.judge.get("search/", q=q)
        assert (response.status_code, cause in response.json()["detail"]) == (400, True)
    response = meetings.a.client.get(meetings.a.url("search/"), {"q": '"'}, headers={"Accept-Language": "ar"})
    assert "تنصيص" in response.json()["detail"]


def test_pages_cover_every_hit_once(team):
    team.load(cupt(*["one two"] * 30))
    last = team.a.get("search/", q="one", page=2).json()
    assert (last["count"], last["complete"], last["previous"], last["next"]) == (30, True, True, False)
    assert numbers(team.a, "one") + numbers(team.a, "one", page=2) == list(range(1, 31))


def test_search_waits_for_its_index_and_asks_for_a_lost_one(team):
    team.leader.upload("imports/", {"sample.cupt": cupt(*MEETINGS)})
    jobs.run(Job.objects.get().pk)
    assert team.a.get("search/", q=PAIR).json()["indexing"]["stalled"]
    assert team.a.get("search/csv/", q=PAIR).status_code == 400
    run_jobs()
    StoredIndex.objects.all().delete()
    assert team.a.get("search/", q=PAIR).json()["indexing"]
    run_jobs()
    assert numbers(team.a, PAIR) == [1, 2, 3, 4]


def test_a_removed_file_is_not_searched(meetings):
    meetings.leader.send("PATCH", f"files/{meetings.project.documents.get().pk}/", {"state": "removed"})
    assert numbers(meetings.judge, PAIR) == []
    run_jobs()
    assert numbers(meetings.judge, PAIR) == numbers(meetings.judge, category="any") == []


def test_downloads(meetings):
    text = downloaded(meetings.judge, "csv", q="عزم")
    assert text.startswith("\ufeff")
    (row,) = csv.DictReader(text[1:].splitlines())
    assert [row[name] for name in ("before", "match", "after", "category")] == [
        "عقد",
        "العزم",
        "'=1+1",
        "VID",
    ]
    sentences = read(downloaded(meetings.judge, "cupt", q=PAIR))
    assert [(each.id, len(each.mwes)) for each in sentences] == [("s1", 1), ("s2", 1), ("s3", 1), ("s4", 0)]


def test_a_blind_round_hides_others_decisions_everywhere(meetings, blind):
    blind("b", 1, 4)
    final = {"q": PAIR, "annotator": "final"}
    lines = meetings.a.get("search/", **final, category="all").json()["results"]
    assert [(len(line["annotations"]), line["state"]) for line in lines] == [
        (0, "blind"),
        (1, "settled"),
        (1, "settled"),
        (0, "blind"),
    ]
    for filters in ({"category": "any"}, {"confidence": "sure"}, {"category": "all", "state": "settled"}):
        assert numbers(meetings.a, **final, **filters) == [2, 3]
    assert numbers(meetings.a, **final, category="none") == []
    assert meetings.a.get("search/", annotator="final", category="LVC.full").json()["count"] == 3
    rows = csv.DictReader(downloaded(meetings.a, "csv", **final, category="all").splitlines())
    assert [row["category"] for row in rows] == ["", "LVC.full", "LVC.full", ""]
    sentences = read(downloaded(meetings.a, "cupt", **final, category="all"))
    assert [(each.annotated, len(each.mwes)) for each in sentences] == [
        (False, 0),
        (True, 1),
        (True, 1),
        (False, 0),
    ]
    assert numbers(meetings.judge, **final) == [1, 2, 3]


def test_a_reviewer_is_blind_where_they_annotate(meetings, blind):
    blind("judge", 1)
    meetings.a.edit(meetings.sentences[0], ([1, 3], "VID"))
    meetings.judge.edit(meetings.sentences[0], ([1, 3], "VID"))
    assert numbers(meetings.judge, annotator="a") == []
    assert numbers(meetings.judge, annotator="judge") == [1]
    assert annotate(meetings.judge, "VID", meetings.judge.get("search/", q=PAIR).json()).status_code == 400


def test_bulk_annotation_applies_once_and_is_undone_as_one(meetings):
    judge, operation = meetings.judge, uuid.uuid4()
    before = [meetings.marks(each) for each in meetings.sentences]
    answer = judge.get("search/", q=PAIR).json()
    assert [annotate(judge, "VID", answer, operation=operation).status_code for _ in range(2)] == [200, 200]
    assert [meetings.marks(each) for each in meetings.sentences[:4]] == [
        [([1, 3], "VID")],
        *[[([1, 2], "VID")]] * 3,
    ]
    assert numbers(judge, category="VID") == [1, 2, 3, 4, 5]
    assert judge.send("POST", f"operations/{operation}/undo/").status_code == 200
    assert [meetings.marks(each) for each in meetings.sentences] == before


def test_bulk_annotation_refuses_what_it_did_not_see(meetings):
    answer = meetings.judge.get("search/", q=PAIR).json()
    assert annotate(meetings.judge, "VID", answer, count=3).status_code == 409
    meetings.leader.edit(meetings.sentences[3], ([1, 2], "NotMWE"), layer="final")
    assert annotate(meetings.judge, "VID", answer).status_code == 409
    assert meetings.marks(meetings.sentences[0]) == [([1, 3], "LVC.full")]


def test_an_annotator_annotates_in_bulk_only_their_own_layer_and_within_the_rules(meetings):
    a, first = meetings.a, meetings.sentences[0]
    answer, hits = a.get("search/", q=PAIR).json(), [{"sentence": first, "words": [1, 3]}]
    assert annotate(a, "VID", answer, hits=hits, search={"annotator": "final"}).status_code == 403
    assert annotate(a, "IRV", answer, hits=hits).status_code == 400
    assert annotate(a, "VID", answer, hits=[{"sentence": first, "words": [9]}]).status_code == 400
    assert annotate(a, "VID", answer, hits=hits).status_code == 200
    assert [meetings.marks(each, "a") for each in meetings.sentences[:2]] == [[([1, 3], "VID")], []]
    meetings.leader.send("PATCH", "", {"require_guide": True})
    assert "requires the guide" in annotate(a, "MVC", a.get("search/", q=PAIR).json()).json()["detail"]


def test_filters_follow_edits_that_come_after_the_first_search(meetings):
    def found():
        filters = ("category:VID", "عقد state:pending category:all", "عقد state:done category:all")
        return [numbers(meetings.a, each) for each in filters]

    second = meetings.sentences[1]
    assert found() == [[], [1, 2, 3, 4, 5], []]
    meetings.a.edit(second, ([1, 2], "VID"), done=True)
    assert found() == [[2], [1, 3, 4, 5], [2]]
    meetings.a.edit(second, remove=[meetings.state(second, "a").annotations[0]["id"]], done=False)
    assert found() == [[], [1, 2, 3, 4, 5], []]
