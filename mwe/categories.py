"""The category labels of each edition of the PARSEME guidelines."""

import re

NOT_MWE = "NotMWE"  # Examined and rejected.
UNDECIDED = "TODO"
WORKING_LABELS = frozenset({NOT_MWE, UNDECIDED})  # Never counted as MWEs, never released.

_VERBAL_2_0 = ("LVC.full", "LVC.cause", "VID", "IAV", "MVC", "IRV", "IVPC.full", "IVPC.semi")
EDITIONS = {
    "1.3": ("LVC.full", "LVC.cause", "VID", "IAV", "MVC", "IRV", "VPC.full", "VPC.semi"),
    "2.0": (
        *_VERBAL_2_0,
        *("NID", "PronID", "AdjID", "AdvID", "DetID", "AdpID", "ConjID", "IntjID"),
        *(f"{prefix}.{label}" for prefix in ("NV", "AV") for label in _VERBAL_2_0),
    ),
}
ARABIC_CATEGORIES = ("LVC.full", "LVC.cause", "VID", "IAV", "MVC")

_RENAMED_SINCE_1_0 = {
    "ID": "VID",
    "LVC": "LVC.full",
    "IReflV": "IRV",
    "VPC": "VPC.full",
    "OTH": UNDECIDED,
    "NonVMWE": NOT_MWE,
}
_SPELLINGS = {
    **{label.casefold(): label for label in (*EDITIONS["1.3"], *EDITIONS["2.0"], *WORKING_LABELS, "LS.ICV")},
    **{old.casefold(): new for old, new in _RENAMED_SINCE_1_0.items()},
}

# A team's own label must fit in a CUPT code, and be harmless as the start of a spreadsheet cell.
LABEL = re.compile(r"\w[\w.\-/+]{0,39}")


def standard_spelling(label: str) -> str:
    """Today's name for a label in any letter case or from edition 1.0; other labels are kept."""
    return _SPELLINGS.get(label.casefold(), label)
