import re

from playwright.sync_api import expect

from tests.mwe.expressions.samples import walk
from tests.support.accessibility import serious_findings
from tests.support.corpora import cupt
from tests.support.network import intercept

WALKS = cupt(*[walk("LVC.full")] * 4, walk("VID"), *[walk()] * 4)
REACH = "{}/VERB/0/root[1:IAV] الوفد/وَفد/NOUN/1/nsubj إلى/إِلَى/ADP/4/case[1] اتفاق/اِتِّفَاق/NOUN/1/obl"
ARABIC = cupt(
    REACH.format("توصل/تَوَصَّل"),
    REACH.format("وصل/وَصَل"),
    "التوصل/تَوَصُّل/NOUN/0/root إلى/إِلَى/ADP/3/case حل/حَلّ/NOUN/1/obl",
)


def to_decide(page):
    return page.locator(".review-section", has_text="To decide").locator(".review-row")


def codes(project):
    return re.findall(r"\t1:(\S+)\n", project.call("GET", "layers/final/export/").decode())


def test_a_cluster_is_worked_off_by_keyboard(site, open_page):
    project = site.project(WALKS, language="en")
    page = open_page(site.admin, project.url + "review/")
    rows = to_decide(page)
    expect(rows).to_have_count(5)
    expect(rows.first).to_contain_text("Category differs.")
    assert serious_findings(page) == []

    page.keyboard.press("Enter")
    page.keyboard.press("0")
    page.keyboard.press("p")
    page.get_by_label("What makes this a special case?").fill("<b>Ask the team</b>")
    page.get_by_role("button", name="Park", exact=True).click()
    page.get_by_text("Parked · 1").click()
    expect(page.locator(".review-note")).to_have_text("<b>Ask the team</b>")

    page.get_by_role("button", name="Apply 2 proposals").click()
    expect(page.get_by_text("1 of 1 expressions settled · up to date")).to_be_visible()
    assert codes(project) == [*["LVC.full"] * 5, "NotMWE", "LVC.full", "LVC.full"]
    page.keyboard.press("z")
    expect(rows).to_have_count(2)

    rows.first.click()
    page.keyboard.press("e")
    page.locator("dialog [data-word-id='3']").click()
    page.keyboard.press("3")
    expect(page.get_by_text("Decided in review · 3")).to_be_visible()
    expect(rows).to_have_count(1)  # The key that closed the dialog decided nothing else.
    assert codes(project)[-1] == "VID"


def test_an_arabic_masdar_is_decided_with_the_guide_and_a_link_is_confirmed(site, open_page):
    project = site.project(ARABIC)
    page = open_page(site.admin, project.url + "review/")
    expect(to_decide(page)).to_contain_text("Masdar of the verb.")
    arabic = open_page(site.admin, page.url, language="ar")
    expect(arabic.locator(".review-reason")).to_contain_text("مصدر الفعل")
    assert serious_findings(arabic) == []

    page.keyboard.press("g")
    page.locator("dialog").get_by_role("button", name=re.compile("^No")).click()
    expect(page.locator(".review-cluster").get_by_text("IAV × 2")).to_be_visible()
    expect(arabic.locator(".review-row")).to_have_count(0)  # Another reviewer's page follows by itself.
    page.get_by_role("button", name="Merge", exact=True).click()
    expect(page.locator(".review-cluster").get_by_text("IAV × 3")).to_be_visible()

    page.get_by_text("Annotated alike · 2").click()
    page.locator(".review-row input").last.check()
    page.get_by_role("button", name="Split off").click()
    expect(page.get_by_text("2 of 2 expressions settled")).to_be_visible()


def test_a_failed_decision_comes_back_and_a_failed_queue_can_be_tried_again(site, open_page):
    page = open_page(site.admin, site.project(WALKS, language="en").url + "review/")
    expect(to_decide(page)).to_have_count(5)
    intercept(page, "**/decisions/", lambda route: route.abort())
    page.keyboard.press("Enter")
    expect(page.locator(".toast")).to_have_text("The server cannot be reached.")
    expect(to_decide(page)).to_have_count(5)

    page.route("**/review/?*kind=category*", lambda route: route.abort(), times=1)
    page.get_by_label("Kind").select_option("category")
    expect(page.locator("#queue")).to_contain_text("The server cannot be reached.")
    expect(to_decide(page)).to_have_count(5)  # A queue that failed is not taken for an empty one.
    page.get_by_role("button", name="Try again").click()
    expect(to_decide(page)).to_have_count(1)
    page.reload()
    expect(page.get_by_label("Kind")).to_have_value("category")
    expect(to_decide(page)).to_have_count(1)


def test_a_lemma_is_overridden_and_the_editor_shows_precedents(site, open_page):
    project = site.project(cupt(walk("LVC.full"), walk(), walk()), language="en")
    page = open_page(site.admin, project.url + "review/")
    to_decide(page).last.get_by_text("More").click()
    page.get_by_role("button", name="Override a lemma…").click()
    page.get_by_role("textbox", name="Lemma").fill("tuck")
    page.get_by_role("button", name="Save").click()
    expect(to_decide(page)).to_have_count(1)

    to_decide(page).get_by_text("More").click()
    page.get_by_role("link", name="Open in the editor").click()
    for word in (2, 4):
        page.locator(f"[data-word-id='{word}']").click()
    expect(page.locator("#precedents")).to_contain_text("LVC.full × 1")
