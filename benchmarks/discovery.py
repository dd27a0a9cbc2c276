"""How many annotated VMWEs each measure of discovery ranks high: `python -m benchmarks.discovery`."""

from pathlib import Path

from benchmarks.harness import CORPORA
from mwe.discovery.candidates import discover
from mwe.discovery.patterns import DEFAULT_PATTERNS, parse_patterns
from mwe.discovery.ranking import MEASURES, ranked
from mwe.expressions.corpus import Corpus
from mwe.expressions.keys import keys_of
from mwe.formats import read_corpus

SAMPLES = {"ar": "arabic/padt-dev.cupt", "fa": "farsi/train.cupt", "en": "english/train.cupt"}


def annotated_in_top(path: Path, language: str) -> dict[str, int]:
    """For each measure, how many of its best 100 verbal candidates are annotated somewhere in the file."""
    indexed, spans = Corpus(language), []
    for ordinal, sentence in enumerate(read_corpus([path])):
        indexed.add(ordinal, sentence)
        spans += [(ordinal, mwe.words) for mwe in sentence.mwes if mwe.is_positive]
    annotated = {key for ordinal, span in spans for key in keys_of(indexed.text(ordinal), span)}
    verbal = [each for each in discover(indexed, parse_patterns(DEFAULT_PATTERNS), 1) if each.verbal]
    return {name: sum(each.key in annotated for each in ranked(verbal, name)[:100]) for name in MEASURES}


if __name__ == "__main__":
    for language, name in SAMPLES.items():
        print(
            f"VMWEs in the top 100 verbal candidates of {name}:", annotated_in_top(CORPORA / name, language)
        )
