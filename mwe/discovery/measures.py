"""The association measures, on counts or arrays of them. docs/measures.md explains them."""

from collections.abc import Iterable, Sequence
from math import log2
from typing import Any

import numpy as np

C_VALUE_SHARE = 0.8  # Of the NC-value; its context has the rest.

Counts = Any  # A number, or an array with one for each candidate.


def pmi(frequency: Counts, word_frequencies: Sequence[Counts], total: int) -> Counts:
    """How many times likelier than independent words the whole is, in bits."""
    return np.log2(frequency / total) - sum(np.log2(each / total) for each in word_frequencies)


def llr(frequency: Counts, cuts: Iterable[tuple[Counts, Counts]], total: int) -> Counts:
    """Dunning's ratio at the weakest cut, each given as the frequencies of its two sides."""
    return np.min([_pair_llr(frequency, first, second, total) for first, second in cuts], axis=0)


def _pair_llr(both: Counts, first: Counts, second: Counts, total: int) -> Counts:
    """Negative for words that avoid each other."""
    table = np.array([both, first - both, second - both, total - first - second + both], dtype=float)
    a, b, c, d = table.clip(0)  # A word that pairs with itself is on both sides, and so counts twice.
    ratio = 2 * (_n_log_n(a, b, c, d, a + b + c + d) - _n_log_n(a + b, a + c, b + d, c + d))
    return np.copysign(ratio, a * d - b * c)


def _n_log_n(*counts: Counts) -> Counts:
    return sum(count * np.log(np.maximum(count, 1)) for count in counts)


def c_value(length: int, frequency: int, longer_frequencies: Sequence[int]) -> float:
    """`longer_frequencies` are those of the candidates that contain this one."""
    nested = sum(longer_frequencies) / len(longer_frequencies) if longer_frequencies else 0
    return log2(length) * (frequency - nested)


def nc_value(c: float, context: float) -> float:
    return C_VALUE_SHARE * c + (1 - C_VALUE_SHARE) * context
