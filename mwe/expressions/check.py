"""The consistency check of a whole corpus, from its sentences to a ranked list."""

from collections import Counter
from collections.abc import Iterable, Sequence

from mwe.arabic import bare
from mwe.expressions.clusters import Clusters, build
from mwe.expressions.corpus import Corpus
from mwe.expressions.findings import Finding, findings
from mwe.expressions.occurrences import SPELLING, Marks, Occurrence
from mwe.sentence import Sentence


def read_clusters(sentences: Iterable[Sentence], language: str) -> Clusters:
    """Sentences are numbered from 1."""
    corpus, marks = Corpus(language), {}
    for number, sentence in enumerate(sentences, 1):
        corpus.add(number, sentence)
        marks[number] = Marks(sentence.mwes, sentence.annotated)
    return build(corpus, marks)


def ranked(clusters: Clusters) -> list[tuple[str, Finding]]:
    """Each finding with its expression, the most suspect first. A place is listed once, at its best."""
    best: dict[tuple[object, ...], tuple[str, Finding]] = {}
    rows = []
    for occurrences in clusters.values():
        if found := [finding for finding in findings(occurrences) if finding.occurrence.settled]:
            label = usual_wording(occurrences)
            rows += [(label, finding) for finding in found]
    for label, finding in sorted(
        rows, key=lambda row: (-row[1].score, row[1].occurrence.sentence, row[1].words)
    ):
        best.setdefault((finding.occurrence.sentence, finding.place), (label, finding))
    return list(best.values())


def usual_wording(occurrences: Sequence[Occurrence]) -> str:
    """The commonest, going by the verb itself if it occurs, and by unanalysed words only as a last resort."""
    wordings = Counter((o.kind, o.annotation.wording) for o in occurrences if o.annotation)

    def merit(item: tuple[str, str]) -> tuple[bool, int, int, str]:
        kind, wording = item
        letters = len(bare(wording)) if kind == SPELLING else 0  # The shortest has the fewest clitics.
        return not kind, -letters, wordings[item], wording

    return max(wordings, key=merit, default=("", ""))[1]
