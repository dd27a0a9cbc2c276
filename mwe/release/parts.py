"""A corpus divided into train, dev and test. Its text waits in a temporary file while the split is chosen."""

import hashlib
import tempfile
from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import IO, NamedTuple

from mwe.formats.cupt import parse_sentence
from mwe.formats.writer import common_columns, header, in_columns, rewritten
from mwe.output import write_bytes
from mwe.problems import Adjustments, InputError
from mwe.release.cleaning import ends_without_space, with_final_space, without_working_notes
from mwe.sentence import Sentence
from mwe.splitting import Item, Plan, split
from mwe.statistics import PARTS, Statistics, Tally, part_of, tally
from mwe.validation.comments import NEW_SECTION


class Identity(NamedTuple):
    """What recognises a sentence in an earlier release."""

    id: str
    letters: bytes  # A digest of the text without its spaces, which new tokenisation does not change.


def identity(sentence: Sentence) -> Identity:
    text = sentence.comment("text") or "".join(sentence.forms)
    return Identity(sentence.id, hashlib.sha256("".join(text.split()).encode()).digest())


class Entry(NamedTuple):
    offset: int
    size: int
    columns: tuple[str, ...]
    tally: Tally
    starts_document: bool
    starts_section: bool
    runs_on: bool


class SplitCorpus:
    def __init__(self, sentences: Iterable[Sentence], spool: IO[bytes]) -> None:
        self._spool = spool
        self._seams: set[int] = set()  # The offsets of sentences that may no longer run on into the next.
        self.entries: list[Entry] = []
        offset, file = 0, None
        for sentence in sentences:
            size = spool.write(sentence.source.encode())
            self.entries.append(
                Entry(
                    offset,
                    size,
                    sentence.columns,
                    tally(sentence),
                    starts_document=sentence.starts_document or sentence.file != file,
                    starts_section=any(map(NEW_SECTION.fullmatch, sentence.comments)),
                    runs_on=ends_without_space(sentence),
                )
            )
            offset, file = offset + size, sentence.file
        if not self.entries:
            raise InputError("there is no annotated sentence to split")
        self.parts = ["train"] * len(self.entries)

    def divide(self, plan: Plan, adjustments: Adjustments, earlier_parts: Sequence[str] = ()) -> None:
        items = [
            Item([occurrence.key for occurrence in entry.tally.occurrences], entry.starts_document, part)
            for entry, part in zip(self.entries, earlier_parts or [""] * len(self.entries), strict=True)
        ]
        self.parts = split(items, plan)
        for part in PARTS:
            for entry, following in pairwise(self._entries(part)):
                if entry.runs_on and following.starts_section:
                    self._seams.add(entry.offset)
                    adjustments.note("SpaceAfter=No was removed before a new paragraph", f"{part}.cupt")

    def parts_in(self, earlier: Iterable[Sentence]) -> list[str]:
        """Where the files of an earlier split have each sentence, or "" for a new one."""
        old = []
        for sentence in earlier:
            if not part_of(sentence.file):
                raise InputError(
                    "a file of the earlier split must be named train, dev or test", sentence.file
                )
            old.append((identity(sentence), part_of(sentence.file)))
        return match_parts([identity(self._read(entry)) for entry in self.entries], old)

    def statistics(self) -> dict[str, Statistics]:
        parts = {part: Statistics() for part in PARTS}
        for entry, part in zip(self.entries, self.parts, strict=True):
            parts[part].add(entry.tally)
        return parts

    def cupt(self, part: str, *, blind: bool = False) -> Iterator[bytes]:
        """One part's file. Its sentences keep their order, and most are copied without being decoded."""
        columns = common_columns(entry.columns for entry in self.entries)
        yield f"{header(columns)}\n".encode()
        for entry in self._entries(part):
            at_seam = entry.offset in self._seams
            if blind or at_seam or entry.columns != columns:
                sentence = with_final_space(self._read(entry)) if at_seam else self._read(entry)
                sentence = rewritten(sentence, (), annotated=False) if blind else sentence
                yield in_columns(sentence, columns).source.encode() + b"\n\n"
            else:
                yield self._source(entry) + b"\n\n"

    def _read(self, entry: Entry) -> Sentence:
        return parse_sentence(self._source(entry).decode(), entry.columns)

    def _source(self, entry: Entry) -> bytes:
        self._spool.seek(entry.offset)
        return self._spool.read(entry.size)

    def _entries(self, part: str) -> list[Entry]:
        return [entry for entry, its_part in zip(self.entries, self.parts, strict=True) if its_part == part]


@contextmanager
def split_corpus(sentences: Iterable[Sentence]) -> Iterator[SplitCorpus]:
    with tempfile.TemporaryFile(buffering=2**18) as spool:
        yield SplitCorpus(sentences, spool)


def write_split(
    sentences: Iterable[Sentence],
    earlier: Iterable[Sentence] | None,
    plan: Plan,
    folder: Path,
    adjustments: Adjustments,
) -> dict[str, Statistics]:
    """Write train.cupt, dev.cupt and test.cupt. Unless an earlier split is kept, targets are binding."""
    with split_corpus(without_working_notes(sentences, adjustments)) as corpus:
        if earlier is None:
            corpus.divide(plan.with_official_targets(), adjustments)
        else:
            corpus.divide(plan, adjustments, corpus.parts_in(earlier))
        for part in PARTS:
            write_bytes(folder / f"{part}.cupt", corpus.cupt(part))
        return corpus.statistics()


def match_parts(new: Sequence[Identity], old: Sequence[tuple[Identity, str]]) -> list[str]:
    """Pair sentences by id and text, then by text alone, then by an id that both sides use only once."""
    uses = Counter(sentence.id for sentence in new), Counter(sentence.id for sentence, _ in old)
    tests = (
        lambda sentence: sentence,
        lambda sentence: sentence.letters,
        lambda sentence: sentence.id if uses[0][sentence.id] == uses[1][sentence.id] == 1 else None,
    )
    parts = [""] * len(new)
    # Where the same sentence stood in two parts and now stands once, it stays out of train.
    unmatched = dict(enumerate(sorted(old, key=lambda pair: -PARTS.index(pair[1]))))
    for key_of in tests:
        waiting: dict[object, deque[int]] = defaultdict(deque)
        for index, (sentence, _) in unmatched.items():
            waiting[key_of(sentence)].append(index)
        for index, sentence in enumerate(new):
            if not parts[index] and (key := key_of(sentence)) and waiting.get(key):
                parts[index] = unmatched.pop(waiting[key].popleft())[1]
    return parts
