"""Real PADT goes through import, annotation, review, agreement and export, all in the browser."""

from playwright.sync_api import expect

from tests.support.accessibility import serious_findings
from tests.support.corpora import read, real
from tests.support.editor import mark, pick, press, wait_until_saved, word
from tests.support.leading import button, invite
from tests.support.site import SiteProject

ANNOTATED, UNANNOTATED = "arabic/padt-dev.cupt", "arabic/padt-test.conllu"


def create_and_import(page):
    page.get_by_role("textbox", name="Name").fill("padt")
    button(page, "Create the project").click()
    page.get_by_label("Corpus files").set_input_files(
        {"name": "bad.conllu", "mimeType": "text/plain", "buffer": b"1\tshort\n"}
    )
    button(page, "Import").click()
    expect(page.get_by_role("alert")).to_contain_text("bad.conllu, line 1")
    page.get_by_label("Corpus files").set_input_files([real(ANNOTATED), real(UNANNOTATED)])
    button(page, "Import").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.get_by_text("The import is complete.")).to_be_visible(timeout=90_000)
    expect(page.locator("#layers tbody tr").first).to_contain_text("786704")
    assert serious_findings(page) == []


def download(page, url):
    page.goto(url + "files/")
    with page.expect_download() as started:
        page.get_by_role("link", name="Download CUPT").first.click()
    return started.value.path().read_text()


def test_the_whole_loop(site, open_page):
    admin = open_page(site.admin, site.url + "/?all")
    create_and_import(admin)
    project = SiteProject(site, "padt")
    assert download(admin, project.url).startswith(real(ANNOTATED).read_text())
    admin.goto(project.url + "people/")
    roles = {"loop-a": "annotator", "loop-b": "annotator", "loop-judge": "adjudicator"}
    first, second, judge = (invite(admin, site, name, role) for name, role in roles.items())

    # Both mark "announce ... the start" in the first test sentence, one by the guide. Only one marks more.
    [sentence] = project.call("GET", "sentences/?label=afp.20000715.0015:p1u1")["results"]
    page, other = (
        open_page(account, f"{project.url}annotate/{sentence['id']}/") for account in (first, second)
    )
    pick(page, 3, 4)
    page.get_by_role("button", name="Confirm").click()
    press(page, *["KeyY"] * 5)
    mark(other, [3, 4], "1")
    mark(other, [4, 5], "4")
    for each in (page, other):
        expect(word(each, 3)).to_contain_class("marked")
        press(each, "Enter")
        wait_until_saved(each)

    page = open_page(judge, project.url + "agreement/")
    expect(page.locator("[data-measure=f_span] .figure")).to_have_text("0.6667")

    page.goto(project.url + "review/?kind=missed")
    expect(page.locator("#cluster").get_by_text("Probably missed.").first).to_be_visible(timeout=90_000)
    with page.expect_response("**/review/decisions/") as decided:
        press(page, "Enter")
    assert decided.value.ok
    [decision] = decided.value.request.post_data_json["decisions"]

    before, after = read(real(ANNOTATED).read_text()), read(download(admin, project.url))
    [(old, new)] = [pair for pair in zip(before, after, strict=False) if pair[0].source != pair[1].source]
    added = {(mwe.words, mwe.category) for mwe in new.mwes} - {(mwe.words, mwe.category) for mwe in old.mwes}
    assert added == {(tuple(decision["correction"]["words"]), decision["correction"]["category"])}
    # The sentence that the two disagree on is not settled.
    assert (len(after), sum(each.annotated for each in after)) == (1490, 786)
