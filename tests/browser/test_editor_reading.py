from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import serious_findings
from tests.support.arabic_sample import ARABIC
from tests.support.corpora import cupt, real
from tests.support.editor import mark, pick, press, wait_until_saved, word

BOXES = """elements => elements.map((element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    const { x, y, width } = range.getBoundingClientRect();
    return [x + scrollX, y + scrollY, width];
})"""
# The same text with no markup at all, in the same box.
PLAIN_WIDTH = """element => {
    const plain = element.appendChild(document.createElement("span"));
    plain.textContent = element.querySelector(".token").textContent;
    const width = plain.getBoundingClientRect().width;
    plain.remove();
    return width;
}"""


def boxes(page):
    return dict(enumerate(page.locator("[data-word-id]").evaluate_all(BOXES), 1))


def test_the_sentence_reads_as_ordinary_arabic_and_marks_move_nothing(workplace):
    page = workplace(ARABIC).open()
    text = page.locator(".board .sentence > p")
    expect(text).to_have_text("وقام الوفد بزيارة New York Times (2020) للحديث عن الحظر المفروض")
    page.evaluate("document.fonts.ready")
    assert page.evaluate("document.fonts.check('20px \"Noto Naskh Arabic\"', 'قام')")
    before = boxes(page)
    x = {word_id: box[0] for word_id, box in before.items()}
    assert x[1] > x[2] > x[3] > x[4] > x[5] > x[8] > x[7] > x[6]
    assert before[1][2] + before[2][2] == pytest.approx(text.evaluate(PLAIN_WIDTH), abs=0.1)
    mark(page, [2, 4, 5], "1")
    mark(page, [4, 7, 10], "1")
    pick(page, 12)
    assert boxes(page) == before


def test_overlapping_mwes_can_be_told_apart(workplace):
    page = workplace(ARABIC).open()
    mark(page, [2, 4], "1")
    mark(page, [2, 5], "1")
    badges = page.locator(".board .badge")
    expect(badges).to_have_text(["1", "2", "1", "2"])
    assert (
        len(set(badges.evaluate_all("all => all.map((each) => getComputedStyle(each).backgroundColor)"))) == 2
    )
    lefts = sorted(badge.bounding_box()["x"] for badge in badges.all())
    assert min(b - a for a, b in pairwise(lefts)) >= badges.first.bounding_box()["width"]


def test_reading_aids(workplace):
    page = workplace(ARABIC).open()
    expect(page.locator(".board .hinted:not(.faintly)")).to_contain_text(["قام", "المفروض"])
    expect(page.locator("#next")).to_have_text("اتخاذ القرار صعب")
    press(page, "KeyV", "KeyG", "KeyL", "KeyT")
    expect(word(page, 13)).to_have_text("لحَدِيثِ")
    expect(page.locator(".gloss").first).to_have_text("wa-qāmaand + undertake")
    x = {word_id: box[0] for word_id, box in boxes(page).items()}
    assert x[6] < x[7] < x[8]
    nodes = page.locator(".tree .node")
    assert nodes.nth(0).bounding_box()["x"] > nodes.nth(1).bounding_box()["x"]
    expect(page.locator(".tree .arc")).to_have_count(15)
    page.reload()
    expect(page.get_by_role("button", name="Tree", exact=True)).to_have_attribute("aria-pressed", "true")
    press(page, "BracketRight")
    expect(page.locator(".board .hinted:not(.faintly)")).to_have_text(["اتخاذ"])
    expect(page.get_by_role("button", name="Glosses")).to_be_disabled()


def test_a_clitic_is_a_full_size_target_on_a_tablet(workplace):
    place = workplace(ARABIC)
    page = place.open(viewport={"width": 820, "height": 1100}, has_touch=True, is_mobile=True)
    word(page, 2).tap()
    word(page, 5).tap()
    clitic = page.locator(".part", has_text="ب")
    assert min(clitic.bounding_box()["width"], clitic.bounding_box()["height"]) >= 40
    clitic.tap()
    category = page.locator("#selection").get_by_role("button", name="LVC.full")
    expect(category).to_be_in_viewport()
    category.tap()
    wait_until_saved(page)
    assert place.marks() == [([2, 4, 5], "LVC.full")]
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_docked_panel_leaves_the_picked_word_in_view_on_a_phone(workplace):
    place = workplace(cupt(" ".join(["كلمة[_]"] * 80)))
    page = place.open(viewport={"width": 390, "height": 844}, has_touch=True, is_mobile=True)
    assert page.get_by_role("banner").bounding_box()["height"] < 110
    word(page, 50).tap()
    picked, panel = word(page, 50).bounding_box(), page.locator("#side").bounding_box()
    assert 0 < picked["y"] < panel["y"] - picked["height"]


def test_a_sentence_of_400_words_keeps_its_controls_in_view(workplace):
    place = workplace(cupt(" ".join(["كلمة[_]"] * 400)))
    page = place.open()
    press(page, "Space", "End", "Space")
    for element in (
        word(page, 400),
        page.get_by_role("button", name="Done, next"),
        page.locator("#selection"),
    ):
        expect(element).to_be_in_viewport()
    press(page, "3")
    wait_until_saved(page)
    assert place.marks() == [([1, 400], "VID")]


@pytest.mark.parametrize(
    ("language", "sentence", "forward"),
    [
        ("fa", "او تصمیم گرفت", "ArrowLeft"),
        ("he", "הוא קיבל החלטה", "ArrowLeft"),
        ("en", "she <b>decided</b> it", "ArrowRight"),
    ],
)
def test_the_corpus_keeps_its_direction_under_the_arabic_interface(workplace, language, sentence, forward):
    page = workplace(cupt(sentence.replace("</b>", "<b>")), language=language).open(language="ar")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    expect(page.locator(".board .sentence > p")).to_have_text(sentence.replace("</b>", "<b>"))
    assert (boxes(page)[1][0] > boxes(page)[2][0]) == (forward == "ArrowLeft")
    press(page, "Home", forward)
    expect(word(page, 2)).to_be_focused()


@pytest.mark.parametrize("language", ["en", "ar"])
def test_the_editor_is_accessible_on_real_data(workplace, language):
    page = workplace(real("arabic/padt-2.11-excerpt.conllu")).open(1, language=language)
    pick(page, 2, 4)
    press(page, "1", "KeyS", "KeyG", "KeyT")
    pick(page, 2, 3)
    page.locator(".guide-test").wait_for()
    assert serious_findings(page) == []
