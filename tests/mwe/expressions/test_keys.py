"""What counts as the same expression."""

import pytest

from mwe.expressions.check import usual_wording
from tests.mwe.expressions.samples import clusters, found

ROOTS = {
    **dict.fromkeys(["أَخَذ", "اِتَّخَذ", "اِتِّخَاذ"], "'__h__d"),
    **dict.fromkeys(["قَام", "أَقَام", "قَائِمَة", "قِيَام"], "q_w_m"),
    **dict.fromkeys(["وَصَل", "تَوَصَّل"], "w_.s_l"),
    **dict.fromkeys(["وَجَّه", "وَاجَه", "مُوَجَّه"], "w_^g_h"),
    **dict.fromkeys(["حَصَل", "حُصُول"], ".h_.s_l"),
    "أَعلَن": "BACKQUOTE_l_n",
    "إِعلَان": "`_l_n",
    "فَرَض": "OOV",
}
SAME = [
    ("حصل/حَصَل/VERB على/عَلَى/ADP", "الحصول/حُصُول/NOUN على/عَلَى/ADP"),
    ("اتخذ/اِتَّخَذ/VERB قرارا/قَرَار/NOUN", "اتخاذ/اِتِّخَاذ/NOUN قرار/قَرَار/NOUN"),
    ("أعلن/أَعلَن/VERB عن/عَن/ADP", "الإعلان/إِعلَان/NOUN عن/عَن/ADP"),
    ("فرض/فَرَض/VERB حظرا/حَظر/NOUN", "الحظر/حَظر/NOUN المفروض/مَفرُوض/ADJ"),
    ("وجه/وَجَّه/VERB انتقادا/اِنتِقَاد/NOUN", "الانتقادات/اِنتِقَاد/NOUN الموجهة/مُوَجَّه/ADJ"),
    ("أقام/أَقَام/VERB حفلا/حَفل/NOUN", "أقام/أَقامَ/VERB حفلا/حَفْل/NOUN"),
    ("أقام/أَقَام/VERB حفلا/حَفل/NOUN", "اقام/اقام/VERB حفلا/حفل/NOUN"),
    ("لقي/لَقِي/VERB مصرع/مَصرَع/NOUN", "لقيا/لَقِي/VERB مصرعهما/مصرعهما/X"),
    ("يضع/وَضَع/VERB حدا/حَدّ/NOUN", "وسنضع/وسنضع/X حدا/حَدّ/NOUN"),
    ("أجرى/أَجرَى/VERB مباحثات/مُبَاحَثَة/NOUN", "إجراء/إِجرَاء/NOUN مباحثات/مُبَاحَثَة/NOUN"),
    ("اتخذ/_/_ قرارا/_/_", "اتخذ/_/_ القرار/_/_"),
]
DIFFERENT = [
    ("وقع/وَقَع/VERB اتفاق/اِتِّفَاق/NOUN", "وقع/وَقَّع/VERB اتفاقا/اِتِّفَاق/NOUN"),
    ("بدا/بَدَا/VERB عمل/عَمَل/NOUN", "بدأ/بَدَأ/VERB عملا/عَمَل/NOUN"),
    ("بدا/بدا/VERB عمل/عمل/NOUN", "بدأ/بدأ/VERB عملا/عمل/NOUN"),
    ("أخذ/أَخَذ/VERB قرارا/قَرَار/NOUN", "اتخذ/اِتَّخَذ/VERB قرارا/قَرَار/NOUN"),
    ("قام/قَام/VERB ب/بِ/ADP", "أقام/أَقَام/VERB ب/بِ/ADP"),
    ("وصل/وَصَل/VERB إلى/إِلَى/ADP", "توصل/تَوَصَّل/VERB إلى/إِلَى/ADP"),
    ("وجه/وَجَّه/VERB انتقادا/اِنتِقَاد/NOUN", "واجه/وَاجَه/VERB انتقادا/اِنتِقَاد/NOUN"),
    ("قام/قَام/VERB ب/بِ/ADP", "قائمة/قَائِمَة/NOUN ب/بِ/ADP"),
    ("قدم/قَدَّم/VERB طلبا/طَلَب/NOUN", "قدم/قَدَّم/VERB طالبا/طَالِب/NOUN"),
]


def marked(pair):
    first, second = pair.split()
    return f"{first}[1:VID] {second}[1]"


@pytest.mark.parametrize("roots", [ROOTS, {}], ids=["roots", "no roots"])
class TestPairs:
    @pytest.mark.parametrize(("one", "other"), SAME)
    def test_same(self, one, other, roots):
        assert len(clusters(marked(one), marked(other), language="ar", roots=roots)) == 1
        for annotated, missed in ((one, other), (other, one)):
            (finding,) = found(marked(annotated), missed, language="ar", roots=roots)
            assert (finding.kind, finding.occurrence.sentence) == ("missed", 2)

    @pytest.mark.parametrize(("one", "other"), DIFFERENT)
    def test_different(self, one, other, roots):
        assert len(clusters(marked(one), marked(other), language="ar", roots=roots)) == 2
        assert found(marked(one), other, language="ar", roots=roots) == []


@pytest.mark.parametrize(("one", "other"), DIFFERENT[3:8])
def test_verbs_of_one_root_are_offered_as_a_doubtful_link(one, other):
    both = clusters(marked(one), marked(other), language="ar", roots=ROOTS)
    assert len({occurrence.annotation.family for (occurrence,) in both.values()}) == 1


def test_the_other_components_decide_a_spelling_that_fits_two_lemmas():
    fell, signed = "وقع/وَقَع/VERB حادث/حَادِث/NOUN", "وقع/وَقَّع/VERB اتفاقا/اِتِّفَاق/NOUN"
    bare = marked("وقع/وقع/X اتفاقا/اِتِّفَاق/NOUN")
    assert list(clusters(fell, marked(signed), bare, language="ar")) == [("اتِّفاق", "وقع:II")]
    assert list(clusters(fell, signed, bare, language="ar")) == [("~وقع", "اتِّفاق")]


def test_a_masdar_is_cited_under_its_verb():
    sentence = "الكلمة/كَلِمَة/NOUN[1:LVC.full] التي تم إلقاؤ/إِلقَاء/NOUN[1] ها/هُوَ/PRON"
    ((occurrence,),) = clusters(sentence, language="ar").values()
    assert occurrence.annotation.wording == "أَلقَى كَلِمَة"


@pytest.mark.parametrize(
    ("annotated", "others", "expected"),
    [
        (
            ["ارتكب/اِرتَكَب/VERB بالحماقات/بالحماقات/X"] * 2 + ["ارتكب/اِرتَكَب/VERB حماقات/حماقات/X"],
            [],
            "اِرتَكَب حماقات",
        ),
        (["وسيوقع/وسيوقع/X اتفاقا/اِتِّفَاق/NOUN"], ["يوقع/وَقَّع/VERB", "يوقع/وَقَع/VERB"], "وقع اِتِّفَاق"),
    ],
)
def test_an_unanalysed_word_is_cited_without_its_clitics(annotated, others, expected):
    (occurrences,) = clusters(*map(marked, annotated), *others, language="ar").values()
    assert usual_wording(occurrences) == expected


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("und", "Took/Take/VERB Part/Part/NOUN", "part/part/NOUN takes/take/VERB"),
        ("und", "help/help/VERB yourself/you/PRON", "helped/help/VERB themselves/they/PRON"),
        ("fr", "me/me/PRON souviens/souvenir/VERB", "se/soi/PRON souvient/souvenir/VERB"),
        ("fa", "كار/كار/NOUN كرد/كرد/VERB", "کار/کار/NOUN کرد/کرد/VERB"),
    ],
)
def test_other_languages(language, one, other):
    assert len(clusters(marked(one), marked(other), language=language)) == 1
