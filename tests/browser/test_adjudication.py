"""Three annotators and an adjudicator, from a blind round to each annotator's results."""

from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import serious_findings
from tests.support.corpora import cupt

TEXT = cupt(
    "عقد/عَقَد/VERB الوزير اجتماعا/اِجتِمَاع/NOUN أمس",
    "يعقد/عَقَد/VERB المجلس اجتماعا/اِجتِمَاع/NOUN غدا",
    "أخذ/أَخَذ/VERB الأمر في الحسبان",
    "لعب/لَعِب/VERB الفريق دورا/دَور/NOUN مهما",
).replace("\t*\n", "\t_\n")
TO_THE_NOUN = [["S.1", "yes"], ["S.2", "yes"], ["S.3", "no"], ["S.4", "noun"]]
LVC = {
    "words": [1, 3],
    "category": "LVC.full",
    "path": TO_THE_NOUN + [[f"LVC.{test}", "yes"] for test in range(5)],
}
VID = {
    "words": [1, 3],
    "category": "VID",
    "path": [*TO_THE_NOUN, ["LVC.0", "no"], ["VID.1", "yes"]],
    "comment": "<b>not abstract</b>",
}
SHORT, LONG = ({"words": words, "category": "VID"} for words in ([1, 4], [1, 3, 4]))
WORK = {"a": [[LVC], [LVC], [SHORT], [LVC]], "b": [[VID], [VID], [LONG], []], "c": [[LVC], [], [LONG], []]}


@pytest.fixture
def campaign(site):
    project = site.project(TEXT)
    people = {name: project.member(name) for name in WORK}
    design = {"annotators": [person.name for person in people.values()], "overlap": 1, "copies": 3}
    pilot = project.call("POST", "rounds/", json={"name": "pilot", **design})
    ids = [sentence["id"] for sentence in project.call("GET", "sentences/")["results"]]
    for name, person in people.items():
        for sentence, put in zip(ids, WORK[name], strict=True):
            edit = {"version": None, "put": put, "done": True}
            project.call("PATCH", f"layers/{person.name}/sentences/{sentence}/", person, json=edit)
    judge = project.member("judge", "adjudicator")
    return SimpleNamespace(project=project, round=pilot["id"], ids=ids, judge=judge, **people)


def final_marks(campaign):
    sheets = [campaign.project.call("GET", f"layers/final/sentences/{pk}/")["sheet"] for pk in campaign.ids]
    return [sorted((each["words"], each["category"]) for each in sheet["annotations"]) for sheet in sheets]


def test_a_campaign_is_measured_adjudicated_and_fed_back(campaign, open_page):
    url = campaign.project.url
    page = open_page(campaign.judge, f"{url}agreement/?round={campaign.round}")
    expect(page.locator("[data-measure=alpha_cat] .figure")).not_to_have_text("n/a")
    page.get_by_role("row", name="LVC.0").get_by_role("link").first.click()
    expect(page.locator("summary.fork")).to_have_count(4)
    page.go_back()
    page.get_by_role("button", name="0.80").first.click()
    expect(page.locator("[data-measure=f_span] .figure")).to_have_text("0.8000")
    assert serious_findings(page) == []

    def press(key, waiting):
        page.keyboard.press(key)
        expect(page.locator(".bar [aria-current=page] .count")).to_have_text(str(waiting))
        expect(page.locator("[aria-busy]")).to_have_count(0)

    def open_group(wording):
        page.locator(".queue-list").get_by_role("button", name=wording).click()
        expect(page.locator(".wording")).to_contain_text(wording)

    page.goto(url + "adjudicate/")
    expect(page.locator(".case")).to_have_count(2)
    expect(page.locator("q").first).to_have_text("<b>not abstract</b>")
    assert serious_findings(page) == []
    press("Shift+Digit2", 2)
    press("KeyZ", 4)
    press("Shift+Digit1", 2)

    open_group("أَخَذ")
    press("KeyB", 1)
    page.keyboard.press("KeyM")
    page.locator("dialog [data-word-id='2']").click()
    page.locator("dialog [data-word-id='4']").click()
    page.keyboard.press("Digit3")
    expect(page.locator(".case .word.marked")).to_have_count(4)
    page.keyboard.press("KeyE")
    press("Digit2", 0)
    expect(page.get_by_text("Nothing to adjudicate")).to_be_visible()
    assert final_marks(campaign) == [
        [([1, 3], "LVC.full")],
        [([1, 3], "LVC.full")],
        [([1, 3, 4], "VID"), ([1, 4], "VID")],
        [([1, 3], "LVC.cause"), ([2, 4], "VID")],
    ]

    page = open_page(campaign.b, url + "results/")
    expect(page.get_by_text("Nothing to compare yet")).to_be_visible()
    campaign.project.call("POST", f"rounds/{campaign.round}/close/")
    page.reload()
    expect(page.locator(".figure")).to_have_text(["1", "3", "0", "2", "0"])
    page.get_by_role("link", name="Category changed").click()
    expect(page.locator(".sentence")).to_have_count(2)
    assert serious_findings(page) == []


def test_the_pages_work_in_arabic_and_a_second_reviewer_loses_nothing(campaign, open_page):
    url = campaign.project.url
    page = open_page(campaign.judge, url + "agreement/", language="ar")
    expect(page.get_by_role("heading", name="كل الأزواج")).to_be_visible()
    assert serious_findings(page) == []
    page.goto(f"{url}adjudicate/?sentence={campaign.ids[3]}")
    expect(page.locator(".case")).to_have_count(1)
    assert serious_findings(page) == []

    [case] = campaign.project.call("GET", f"disputes/cases/?sentence={campaign.ids[3]}")["results"]
    campaign.project.call(
        "POST", f"sentences/{campaign.ids[3]}/rulings/", json={"case": case["key"], "keep": [0]}
    )
    page.keyboard.press("Digit0")
    expect(page.locator(".toast.bad")).to_be_visible()
    expect(page.locator(".case")).to_have_count(2)
    assert final_marks(campaign)[3] == [([1, 3], "LVC.full")]
