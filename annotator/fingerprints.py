"""Recognising a stored sentence when another file brings it again."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable

from annotator.models import Project, Sentence
from annotator.models.corpus import SENTENCES_PER_DOCUMENT
from mwe import sentence as parsed


def _is_real(label: str) -> bool:
    """The readers, like the official ones, make up an id for a sentence that has none."""
    return bool(label) and not label.startswith("autogen--")


def _digest(label: str, sentence: parsed.Sentence) -> str:
    return hashlib.blake2b("\t".join([label, *sentence.forms]).encode(), digest_size=12).hexdigest()


class Fingerprints:
    """A sentence's id and words, for one file. A file that repeats a sentence keeps every copy."""

    def __init__(self) -> None:
        self._seen: Counter[str] = Counter()

    def next(self, sentence: parsed.Sentence) -> str:
        digest = _digest(sentence.id, sentence)
        self._seen[digest] += 1
        return f"{digest}{self._seen[digest]:x}"


class KnownSentences:
    def __init__(self, project: Project) -> None:
        self._ids: dict[str, int] = {}
        self._at: dict[tuple[int, int], list[tuple[str, str]]] = defaultdict(list)  # By ordinal and size.
        rows = Sentence.objects.live(project).values_list("pk", "fingerprint", "position", "size", "label")
        for pk, fingerprint, position, size, label in rows:
            self._ids[fingerprint] = pk
            self._at[position % SENTENCES_PER_DOCUMENT, size].append((label, fingerprint))

    def add(self, rows: Iterable[Sentence]) -> None:
        self._ids |= {row.fingerprint: row.pk for row in rows}

    def find(self, fingerprint: str, sentence: parsed.Sentence, ordinal: int) -> int | None:
        if fingerprint in self._ids:
            return self._ids[fingerprint]
        # One annotator's copy of a file may have no ids. The words and their place then decide.
        for label, stored in self._at.get((ordinal, len(sentence)), ()):
            if not (_is_real(label) and _is_real(sentence.id)) and stored.startswith(
                _digest(label, sentence)
            ):
                return self._ids[stored]
        return None
