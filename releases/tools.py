"""The commands on files, run as a job on uploads. Nothing enters the project."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from annotator import jobs
from annotator.models import Job
from mwe.formats import read_corpus
from mwe.formats.writer import as_one_file
from mwe.output import write_text
from mwe.problems import Adjustments
from mwe.release.parts import write_split
from mwe.scoring import GLOBAL, evaluate
from mwe.sentence import Sentence
from mwe.splitting import Plan
from mwe.statistics import by_file, summarise
from mwe.validation import Validator
from mwe.validation.report import Report
from releases import outputs

_FAULTS_SHOWN, _FAULTS_LISTED = 20, 10_000  # Of each kind: in the result, and in the file.


def upload_folder(job: Job, field: str = "") -> Path:
    return job.folder / "uploads" / field


class _Run:
    def __init__(self, job: Job) -> None:
        self.job, self.options = job, job.params["options"]
        self.adjustments = Adjustments()

    def paths(self, field: str) -> list[Path]:
        return [upload_folder(self.job, field) / name for name in self.job.params["uploads"].get(field, [])]

    def read(self, field: str, paths: list[Path] | None = None) -> Iterator[Sentence]:
        progress = partial(jobs.report, self.job) if field == "files" else None
        root = upload_folder(self.job, field)
        return read_corpus(paths or self.paths(field), self.adjustments, root=root, progress=progress)

    def output(self, name: str) -> Path:
        return outputs.folder(self.job) / name


def _validate(run: _Run) -> dict[str, Any]:
    validator = Validator(run.options["level"], edition=run.options.get("edition"))
    root, blind = upload_folder(run.job, "files"), run.options["blind"]
    listed, shown = Report(_FAULTS_LISTED), Report(_FAULTS_SHOWN)
    faults = list(
        filter(
            listed.count, validator.corpus_faults(run.paths("files"), run.adjustments, root=root, blind=blind)
        )
    )
    if faults:
        write_text(run.output("faults.txt"), (f"{fault}\n" for fault in faults))
    return {"validation": listed.as_json(list(filter(shown.count, faults))), "sentences": validator.sentences}


def _convert(run: _Run) -> dict[str, Any]:
    write_text(run.output("converted.cupt"), as_one_file(run.read("files")))
    return {}


def _stats(run: _Run) -> dict[str, Any]:
    summary = summarise(by_file(run.read("files")))
    outputs.write_tables(run.job, summary)
    return {"statistics": summary}


def _evaluate(run: _Run) -> dict[str, Any]:
    training = [run.read("train", [path]) for path in run.paths("train")]
    evaluation = evaluate(run.read("files"), run.read("pred"), training, run.adjustments)
    write_text(run.output("results.txt"), [text := evaluation.text()])
    scores = {"mwe_based": evaluation.mwes[GLOBAL], "token_based": evaluation.tokens[GLOBAL]}
    figures = {name: {"precision": s.precision, "recall": s.recall, "f": s.f} for name, s in scores.items()}
    return {"text": text, **figures}


def _split(run: _Run) -> dict[str, Any]:
    earlier = run.read("keep") if run.paths("keep") else None
    parts = write_split(run.read("files"), earlier, Plan(**run.options), run.output(""), run.adjustments)
    return {"statistics": summarise(parts)}


_TOOLS: dict[str, Callable[[_Run], dict[str, Any]]] = {
    "validate": _validate,
    "convert": _convert,
    "stats": _stats,
    "evaluate": _evaluate,
    "split": _split,
}


def run(job: Job) -> dict[str, Any]:
    """Params: `tool`, its `options`, and `uploads`, which has the names of the files in each field."""
    work = _Run(job)
    with jobs.using_up(job, upload_folder(job)):
        result = _TOOLS[job.params["tool"]](work)
    return {**result, "notes": work.adjustments.summary(), "outputs": outputs.names(job)}
