from playwright.sync_api import expect

from tests.support.accessibility import serious_findings
from tests.support.corpora import cupt

MARKUP = "<img src=x onerror=alert(1)>"


def test_settings_files_and_history(site, open_page):
    project = site.project()
    page = open_page(site.admin, project.url + "settings/")
    categories, save = page.locator("[name=categories]"), page.get_by_role("button", name="Save")
    categories.fill("VID NotMWE")
    save.click()
    expect(page.get_by_role("alert")).to_contain_text("Categories: NotMWE and TODO are always available")
    categories.fill("VID")
    page.get_by_label("Title").fill(MARKUP)
    save.click()
    expect(page.locator("#project-title")).to_have_text(MARKUP)

    page.route("**/api/**/files/", lambda route: route.abort())
    page.goto(project.url + "files/")
    retry = page.locator("#files").get_by_role("button", name="Try again")
    retry.wait_for()
    page.unroute_all()
    retry.click()
    expect(page.get_by_text("No files yet")).to_be_visible()
    expect(page.locator("#project-title")).to_have_text(MARKUP)
    corpus = cupt("أخذ[1:VID] حذره[1]", "نام الطفل").encode()
    page.get_by_label("Corpus files").set_input_files(
        {"name": f"{MARKUP}.cupt", "mimeType": "text/plain", "buffer": corpus}
    )
    page.get_by_role("button", name="Import").click()
    expect(page.locator("#files td").first).to_have_text(f"{MARKUP}.cupt")
    assert serious_findings(page) == []

    page.goto(project.url + "history/")
    page.get_by_role("button", name="Undo").click()
    expect(page.get_by_role("dialog")).to_contain_text("2 sentences go back to how they were.")
    assert project.call("GET", "operations/")["count"] == 1
    page.get_by_role("dialog").get_by_role("button", name="Undo").click()
    expect(page.get_by_text("Undone")).to_be_visible()
