"""Schemathesis loads this, in the folder that `stress.fuzz` prepares, to put real ids into its requests."""

import json
import random
from pathlib import Path

import schemathesis

VALUES = json.loads(Path("values.json").read_text())
# In a query or body these mean something else than in a path: a new id, a new name or an upload.
ONLY_IN_PATHS = {"id", "name", "operation", "file"}
CORPUS = [Path("double.cupt").read_bytes()]
UPLOADS = {"files": CORPUS, "pred": CORPUS, "train": CORPUS, "file": "expression\nاتخذ قرار\n".encode()}
chance = random.Random(0)


def with_real_values(generated):
    """Most values that name something become real. The rest stay as generated, to try the checks."""
    if isinstance(generated, list):
        return list(map(with_real_values, generated))
    if not isinstance(generated, dict):
        return generated
    return {
        name: chance.choice(VALUES[name])
        if name in VALUES.keys() - ONLY_IN_PATHS and chance.random() < 0.8
        else with_real_values(value)
        for name, value in generated.items()
    }


@schemathesis.hook
def before_call(context, case, kwargs):
    for name in case.path_parameters:
        if name == "project" or chance.random() < 0.95:
            case.path_parameters[name] = chance.choice(VALUES[name])
    case.query, case.body = with_real_values(case.query), with_real_values(case.body)
    if case.media_type == "multipart/form-data" and isinstance(case.body, dict) and chance.random() < 0.3:
        case.body |= {name: UPLOADS[name] for name in case.body.keys() & UPLOADS.keys()}


@schemathesis.hook
def after_call(context, case, response):
    with Path("answers.tsv").open("a") as log:
        print(case.operation.label, response.status_code, sep="\t", file=log)
