from playwright.sync_api import expect

from tests.support.arabic_sample import ARABIC
from tests.support.editor import mark, pick, press, wait_until_saved, word
from tests.support.network import intercept

SAVES = "**/layers/*/sentences/*/"


def edits_made(place):
    return sum(each["kind"] == "edit" for each in place.project.call("GET", "operations/")["results"])


def test_edits_wait_while_offline_survive_a_reload_and_apply_once(workplace):
    place = workplace(ARABIC)
    page = place.open()

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    intercept(page, SAVES, lose_the_answer)
    pick(page, 2, 5)
    press(page, "1")
    pick(page, 15, 16)
    press(page, "3")
    expect(page.get_by_role("status")).to_have_text("2 edits waiting")
    page.reload()
    expect(page.get_by_role("status")).to_have_text("2 edits waiting")
    expect(page.locator(".marks > li")).to_have_count(2)
    assert place.marks() == [([2, 5], "LVC.full")]
    page.unroute_all(behavior="wait")
    wait_until_saved(page)
    assert (place.marks(), edits_made(place)) == ([([2, 5], "LVC.full"), ([15, 16], "VID")], 2)


def test_saved_appears_only_after_the_commit(workplace):
    page = workplace(ARABIC).open()
    held = []
    intercept(
        page,
        SAVES,
        lambda route: held.append(route) if route.request.method == "PATCH" else route.continue_(),
    )
    pick(page, 2, 5)
    with page.expect_request(lambda request: request.method == "PATCH"):
        press(page, "1")
    expect(page.get_by_role("status")).to_have_text("Saving…")
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    wait_until_saved(page)


def test_edits_wait_for_a_new_sign_in(workplace):
    place = workplace(ARABIC)
    page = place.open()
    cookies = page.context.cookies()
    page.context.clear_cookies()
    pick(page, 2, 5)
    press(page, "1")
    expect(page.locator("#problems").get_by_role("link", name="Sign in")).to_be_visible()
    assert place.marks() == []
    page.context.add_cookies(cookies)
    wait_until_saved(page)
    assert place.marks() == [([2, 5], "LVC.full")]


def test_a_stale_tab_never_overwrites_and_loses_nothing(workplace):
    place = workplace(ARABIC)
    first, second = place.open(), place.open()
    for page in (first, second):
        page.evaluate("addEventListener('focus', (event) => event.stopImmediatePropagation(), true)")
    mark(first, [2, 5], "1")
    pick(second, 15, 16)
    press(second, "3")
    expect(second.get_by_role("alert")).to_contain_text("changed in another tab")
    assert place.marks() == [([2, 5], "LVC.full")]
    second.get_by_role("button", name="Add my edit").click()
    wait_until_saved(second)
    assert place.marks() == [([2, 5], "LVC.full"), ([15, 16], "VID")]

    pick(first, 13, 14)
    press(first, "4")
    first.get_by_role("button", name="Discard my edit").click()
    expect(first.locator(".marks .chip")).to_have_text(["1 LVC.full", "2 VID"])
    expect(first.get_by_role("status")).to_have_text("Up to date")


def test_tabs_of_one_browser_follow_each_other(workplace):
    place = workplace(ARABIC)
    first = place.open()
    second = first.context.new_page()
    second.goto(first.url)
    word(second, 1).wait_for()
    mark(first, [2, 5], "1")
    expect(second.locator(".marks > li")).to_have_count(1)
    mark(second, [2, 5], "3")
    expect(first.locator(".marks .chip")).to_have_text("1 VID")
    press(first, "KeyZ")
    expect(first.locator(".toast")).to_contain_text("changed elsewhere")
    assert place.marks() == [([2, 5], "VID")]
