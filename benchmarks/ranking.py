"""How well the consistency check ranks planted errors, and fitting the weights that it ranks by.

`python -m benchmarks.ranking` prints the weights for mwe/expressions/likelihood.py.
With `--planted`, it prints the scores.
"""

import argparse
import subprocess
import sys

from benchmarks.harness import CORPORA, SCRATCH, TARKIB, TOOLS
from mwe.expressions.check import read_clusters
from mwe.expressions.likelihood import Evidence
from mwe.formats import read_corpus

TRAINING = {
    "ar": ["arabic/padt-dev.cupt"],
    "fa": ["farsi/train.cupt", "farsi/dev.cupt"],
    "en": ["english/train.cupt"],
    "ga": ["irish/train.cupt", "irish/dev.cupt"],
}
TESTS = {"fa": ["farsi/test.cupt"], "en": ["english/test.cupt"], "ga": ["irish/test.cupt"]}


def score_planted() -> None:
    SCRATCH.mkdir(exist_ok=True)
    tool = [sys.executable, TOOLS / "plant_errors.py"]
    noisy, key, found = (SCRATCH / f"planted.{ending}" for ending in ("cupt", "key", "tsv"))
    for language, files in TRAINING.items():
        gold = [CORPORA / file for file in files + TESTS.get(language, [])]
        for seed in "123":
            planting = ["plant", *gold, "--out", noisy, "--key", key, "--seed", seed]
            subprocess.run([*tool, *planting], check=True, capture_output=True)
            found.write_bytes(subprocess.check_output([*TARKIB, "consistency", noisy, "--format", "tsv"]))
            scores = subprocess.check_output([*tool, "score", key, found], text=True)
            print(f"planted errors: {language}, seed {seed}: {scores.strip()}", flush=True)


def fit() -> None:
    """Predict each match from the others of its expression. No planted error and no test file takes part."""
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    features, labels, weights = [], [], []
    for language, files in TRAINING.items():
        start = len(labels)
        for occurrences in read_clusters(read_corpus(CORPORA / file for file in files), language).values():
            evidence = Evidence(occurrences)
            for occurrence in occurrences:
                if evidence.annotated > occurrence.is_positive and not (
                    occurrence.outdone or occurrence.taken
                ):
                    features.append(evidence.features(occurrence))
                    labels.append(occurrence.is_positive)
        size = len(labels) - start
        weights += [1000 / size] * size  # Each language counts the same.
    columns = DictVectorizer(sort=False, sparse=False)
    model = LogisticRegression(fit_intercept=False).fit(columns.fit_transform(features), labels, weights)
    print({name: round(float(w), 2) for name, w in zip(columns.feature_names_, model.coef_[0], strict=True)})


if __name__ == "__main__":
    parser = argparse.ArgumentParser("python -m benchmarks.ranking", description=__doc__)
    parser.add_argument("--planted", dest="run", action="store_const", const=score_planted, default=fit)
    parser.parse_args().run()
