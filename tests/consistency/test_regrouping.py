from consistency import leads
from consistency.queue import open_findings
from tests.mwe.expressions.samples import walk
from tests.support.corpora import cupt


def wordings(judge):
    return sorted((entry["wording"], entry["count"]) for entry in judge.queue(state="all"))


def history(team):
    """Oldest first, after the import."""
    operations = team.project.operations.exclude(kind="import").order_by("revision")
    assert not any(each["undoable"] for each in team.judge.get("operations/").json()["results"])
    return list(operations.values_list("user__username", "kind", "subject"))


def test_a_doubtful_link_is_offered_merged_and_separated(team, judge):
    reach = "{}/VERB[1:{}] إلى/إِلَى/ADP[1]"
    team.load(cupt(*[reach.format("توصل/تَوَصَّل", "IAV")] * 2, reach.format("وصل/وَصَل", "VID")))
    cluster = judge.cluster("تَوَصَّل إِلَى")
    (other,) = cluster["related"]
    assert (other["wording"], judge.queue()) == ("وَصَل إِلَى", [])
    merge = f"review/clusters/{other['id']}/merge/"
    for _attempt in range(2):
        assert team.judge.send("PUT", merge, {"into": cluster["id"]}).status_code == 204
    team.judge.send("POST", "review/rebuild/")
    assert [(entry["id"], entry["kinds"]) for entry in judge.queue()] == [(cluster["id"], ["category"])]
    assert judge.get(f"review/clusters/{other['id']}/")["id"] == cluster["id"]
    circle = team.judge.send("PUT", f"review/clusters/{cluster['id']}/merge/", {"into": other["id"]})
    assert circle.status_code == 400
    team.judge.send("DELETE", merge)
    assert wordings(judge) == [("تَوَصَّل إِلَى", 2), ("وَصَل إِلَى", 1)]
    assert history(team) == [
        ("judge", "merge", f"{other['wording']} + {cluster['wording']}"),
        ("judge", "unmerge", f"{cluster['wording']} − {other['wording']}"),
    ]


def test_occurrences_are_split_off_and_merged_back(team, judge, walks):
    home = judge.cluster()["id"]

    def split(sentences):
        occurrences = [{"sentence": sentence, "words": [2, 4]} for sentence in sentences]
        return team.judge.send("POST", f"review/clusters/{home}/split/", {"occurrences": occurrences})

    assert split(walks).status_code == 400
    new = split(walks[3:4]).json()["id"]
    assert split(walks[3:5]).status_code == 409  # Even before the job has moved it.
    assert wordings(judge) == [("take walk", 1), ("take walk", 5)]
    assert judge.queue()[0]["kinds"] == ["missed"]
    assert split(walks[3:4]).status_code == 409
    team.judge.send("PUT", f"review/clusters/{new}/merge/", {"into": home})
    assert wordings(judge) == [("take walk", 6)]
    assert split(walks[3:5]).status_code == 201
    assert wordings(judge) == [("take walk", 2), ("take walk", 4)]
    assert history(team)[0] == ("judge", "split", "take walk − take walk (1)")


def test_an_overridden_lemma_is_matched_but_not_exported(team, judge):
    team.load(cupt(walk("LVC.full"), walk().replace("took/take", "took/tok")))
    before, lemmas = team.export(), f"sentences/{team.sentences[1]}/lemmas/"
    team.judge.send("PATCH", lemmas, {"word": 2, "lemma": "take"})
    assert (wordings(judge), team.export()) == ([("take walk", 2)], before)
    assert judge.get(lemmas)[1] == {
        "word": 2,
        "form": "took",
        "lemma": "take",
        "upos": "VERB",
        "overridden": True,
    }
    assert team.judge.send("PATCH", lemmas, {"word": 5, "lemma": "take"}).status_code == 400
    team.judge.send("PATCH", lemmas, {"word": 2, "lemma": ""})
    assert wordings(judge) == [("take walk", 1)]
    assert [subject for _, _, subject in history(team)] == ["took: take VERB (s2)", "took: tok VERB (s2)"]


def test_a_listed_expression_is_looked_for_until_it_is_unlisted(team, judge):
    team.load(cupt(walk()))
    (expression,) = leads.seed(team.project, [(("take", "walk"), "take walk", "LVC.full")], "list")
    (item,) = judge.items()
    assert (item["finding"]["reason"], item["finding"]["category"]) == ("listed", "LVC.full")
    leads.unseed(expression)
    assert wordings(judge) == []


def test_predictions_come_after_the_other_findings_and_are_replaced(team, judge):
    team.load(cupt(walk(noun="nap"), walk("LVC.full"), walk()))
    leads.predict(team.project, [(team.sentences[0], [2, 4], "LVC.full", 0.99)])
    assert [entry["kinds"] for entry in judge.queue()] == [["missed"], ["predicted"]]
    assert open_findings(team.project) == 1
    leads.predict(team.project, [])
    assert wordings(judge) == [("take walk", 2)]
