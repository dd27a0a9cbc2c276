from mwe.output import latex_table


def test_a_name_stays_text_in_latex():
    assert r"a\_b \textless{}c\textbar{}d\textgreater{} & 1 \\" in latex_table([["a_b <c|d>", 1]])
