import pytest

from mwe.categories import ARABIC_CATEGORIES
from mwe.languages import default_categories, direction
from tests.mwe.expressions.samples import clusters


def test_a_region_has_the_defaults_of_its_language():
    assert (default_categories("ar-EG"), direction("ar-EG")) == (ARABIC_CATEGORIES, "rtl")


@pytest.mark.parametrize(
    ("language", "one", "other"),
    [
        ("pt-BR", "me/eu/PRON[1:IRV] queixo/queixar/VERB[1]", "se/se/PRON[1:IRV] queixa/queixar/VERB[1]"),
        ("fa-AF", "كار/كار/NOUN[1:VID] كرد/كرد/VERB[1]", "کار/کار/NOUN[1:VID] کرد/کرد/VERB[1]"),
    ],
)
def test_a_region_has_the_spelling_rules_of_its_language(language, one, other):
    assert len(clusters(one, other, language=language)) == 1
