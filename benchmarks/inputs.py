"""The files that a team would have beside its corpus, all made from that corpus."""

import random
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

from mwe.formats import read_corpus
from mwe.formats.writer import with_mwes, write_cupt
from mwe.output import write_text
from mwe.sentence import Mwe, Sentence

Writer = Callable[[Iterable[Sentence]], Iterable[str]]


@dataclass
class Inputs:
    corpus: Path
    doubled: int  # How many sentences, from the start, two people annotate.
    folder: Path

    def made(self, name: str, source: Path, writer: Writer) -> Path:
        path = self.folder / name
        if not path.exists() or path.stat().st_mtime < source.stat().st_mtime:
            self.folder.mkdir(parents=True, exist_ok=True)
            write_text(path, writer(read_corpus([source])))
        return path

    @cached_property
    def double(self) -> Path:
        return self.made("double.cupt", self.corpus, lambda each: write_cupt(islice(each, self.doubled)))

    @cached_property
    def rest(self) -> Path:
        return self.made("rest.cupt", self.corpus, lambda each: write_cupt(islice(each, self.doubled, None)))

    @cached_property
    def edition(self) -> Path:
        return self.made("edition.conllu", self.double, _reissued)

    def second_opinion(self, source: Path) -> Path:
        """As another annotator might have it: a third of its MWEs dropped, relabelled or widened."""
        return self.made(f"second-{source.name}", source, lambda each: write_cupt(_revised(each)))


def _revised(sentences: Iterable[Sentence]) -> Iterator[Sentence]:
    chance = random.Random(0)
    for sentence in sentences:
        mwes = []
        for mwe in sentence.mwes:
            widened = tuple(sorted({*mwe.words, chance.randint(1, len(sentence))}))
            options = [[mwe], [], [Mwe(mwe.words, "MVC")], [Mwe(widened, mwe.category)]]
            mwes += chance.choices(options, weights=[6, 1, 1, 1])[0]
        yield with_mwes(sentence, mwes)


def _reissued(sentences: Iterable[Sentence]) -> Iterator[str]:
    """With no ids, one word in a hundred joined to the one before, and one sentence in twenty split."""
    chance = random.Random(1)
    for sentence in sentences:
        rows: list[list[str]] = []
        for line in sentence.body.split("\n"):
            token_id, *cells = line.split("\t")[:10]
            if token_id.isdigit() and rows and chance.random() < 0.01:
                rows[-1][0] += cells[0]
            elif token_id.isdigit():
                rows.append(cells)
        cut = chance.randrange(len(rows)) if chance.random() < 0.05 else 0
        for part in filter(None, (rows[:cut], rows[cut:])):
            yield "".join("\t".join([str(word), *cells]) + "\n" for word, cells in enumerate(part, 1)) + "\n"


def parsemetsv(sentences: Iterable[Sentence]) -> Iterator[str]:
    for sentence in sentences:
        for row in sentence.rows():
            yield f"{row['ID']}\t{row['FORM']}\t_\t{row['PARSEME:MWE'].replace('*', '_')}\n"
        yield "\n"


def folia(sentences: Iterable[Sentence]) -> Iterator[str]:
    yield '<FoLiA xmlns="http://ilk.uvt.nl/folia"><text>\n'
    for number, sentence in enumerate(sentences):
        yield "<s>\n"
        for row in sentence.rows():
            columns = quoteattr("`".join(cell.replace("`", "\t") for cell in row.values()))
            yield f'<w xml:id="s{number}.{row["ID"]}">\n<t>{escape(row["FORM"])}</t>\n'
            yield f"<foreign-data>\n<conllup-columns columns={columns}/>\n</foreign-data>\n</w>\n"
        for mwe in sentence.mwes:
            references = "".join(f'<wref id="s{number}.{word}"/>' for word in mwe.words)
            yield f'<entities><entity class="{mwe.category}">{references}</entity></entities>\n'
        yield "</s>\n"
    yield "</text></FoLiA>\n"
