"""A leader, three annotators and an adjudicator go from an empty project to an adjudicated corpus."""

from playwright.sync_api import expect

from tests.support.accessibility import serious_findings
from tests.support.corpora import cupt, read
from tests.support.editor import mark, press, wait_until_saved, word
from tests.support.leading import button, invite

TEXT = cupt(
    "اتخذ/اِتَّخَذ/VERB المجلس قرارا/قَرَار/NOUN",
    "وضع/وَضَع/VERB الاتفاق حدا/حَدّ/NOUN للخلاف",
    "وصل/وَصَل/VERB الوفد مساء",
).replace("\t*\n", "\t_\n")
FIRST_WORDS = ["اتخذ", "وضع", "وصل"]
# The key that each annotator presses on words 1 and 3 of each sentence: 1 is LVC.full, and 3 is VID.
WORK = {"a": ["1", "3", None], "b": ["1", "1", None], "c": ["1", "3", None]}


def annotate(page, keys):
    for first_word, key in zip(FIRST_WORDS, keys, strict=True):
        expect(word(page, 1)).to_have_text(first_word)
        expect(page.locator(".word.marked[data-word-id]")).to_have_count(0)
        if key:
            mark(page, [1, 3], f"Digit{key}")
        press(page, "Enter")
        wait_until_saved(page)


def test_a_whole_campaign(site, open_page):
    project = site.project()
    leader = open_page(project.member("leader", "admin"), project.url)
    leader.get_by_role("link", name="Do this next").click()
    upload = {"name": "news.cupt", "mimeType": "text/plain", "buffer": TEXT.encode()}
    leader.get_by_label("Corpus files").set_input_files(upload)
    button(leader, "Import").click()
    expect(leader.get_by_text("The import is complete.")).to_be_visible()

    leader.goto(project.url)
    leader.get_by_role("link", name="Do this next").click()
    people = {name: invite(leader, site, f"{name}-{project.name}", "annotator") for name in WORK}
    judge = invite(leader, site, f"judge-{project.name}", "adjudicator")
    assert serious_findings(leader) == []

    leader.get_by_role("link", name="Start a round").click()
    button(leader, "New round").click()
    leader.get_by_label("Shared sentences").fill("100")
    leader.get_by_label("Annotators on each").fill("3")
    expect(leader.locator("#plan")).to_contain_text("Sentences: 3, of which shared: 3")
    assert serious_findings(leader) == []
    button(leader, "Start the round").click()
    expect(leader.get_by_text("0 of 3")).to_have_count(3)

    pages = {name: open_page(account, site.url) for name, account in people.items()}
    word(pages["a"], 1).wait_for()
    press(pages["a"], "KeyD")
    pages["a"].get_by_label("Start a thread").fill(f"@{people['b'].name} is this a light verb?")
    button(pages["a"].locator("dialog"), "Comment").click()
    expect(pages["a"].locator(".mention")).to_be_visible()
    press(pages["a"], "Escape")
    for name, keys in WORK.items():
        annotate(pages[name], keys)
    colleague = pages["b"]
    colleague.goto(project.url + "discussion/")
    expect(colleague.get_by_text("No threads here")).to_be_visible()

    leader.reload()
    expect(leader.get_by_text("3 of 3")).to_have_count(3)
    button(leader, "Close the round").click()
    button(leader.locator("dialog"), "Close the round").click()
    expect(leader.get_by_text("Closed", exact=True)).to_be_visible()
    leader.locator(".round").get_by_role("link", name="Agreement").click()
    expect(leader.locator("[data-measure=f_span] .figure")).to_have_text("1.0000")

    page = open_page(judge, project.url)
    expect(page.locator(".figure")).to_have_text(["3", "2", "1", "0", "1"])
    assert serious_findings(page) == []
    page.get_by_role("link", name="Do this next").click()
    expect(page.locator(".case")).to_have_count(1)
    page.locator(".case").get_by_role("button", name="VID").first.click()
    expect(page.get_by_text("Nothing to adjudicate")).to_be_visible()

    colleague.reload()
    expect(colleague.get_by_text("Mentions you")).to_be_visible()
    colleague.get_by_role("link", name="My results").click()
    expect(colleague.get_by_role("link", name="Category changed")).to_contain_text("1")
    exported = read(project.call("GET", "layers/final/export/"))
    assert all(sentence.annotated for sentence in exported)
    assert [[(mwe.words, mwe.category) for mwe in sentence.mwes] for sentence in exported] == [
        [((1, 3), "LVC.full")],
        [((1, 3), "VID")],
        [],
    ]

    leader.goto(project.url)
    expect(leader.locator("[aria-current=step] h3")).to_have_text("Make a release")
    project.load(cupt("عاد[_] الوفد[_]"))
    leader.reload()
    expect(leader.locator("[aria-current=step] h3")).to_have_text("Start a round")


def test_someone_leaves_and_their_batch_moves_on_in_arabic(site, open_page):
    project = site.project(TEXT)
    leaving, staying = project.member("leaving"), project.member("staying")
    project.call("POST", "rounds/", json={"name": "التجربة", "annotators": [leaving.name]})
    page = open_page(site.admin, project.url + "people/", language="ar")
    button(page.get_by_role("row", name=leaving.name), "تعطيل").click()
    button(page.locator("dialog"), "تعطيل").click()
    expect(button(page, "إعادة التفعيل")).to_be_visible()
    assert serious_findings(page) == []

    page.goto(project.url + "rounds/")
    expect(page.get_by_text("معطَّل")).to_be_visible()
    button(page, "إعادة الإسناد").click()
    assert serious_findings(page) == []
    button(page.locator("dialog"), "إعادة الإسناد").click()
    expect(page.get_by_role("row", name=staying.name)).to_contain_text("0 من 3")

    page.goto(project.url)
    expect(page.locator(".figure")).to_have_text(["3", "0", "0", "3", "0"])
    assert serious_findings(page) == []
