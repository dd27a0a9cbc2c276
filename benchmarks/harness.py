"""The corpora, and what a process costs."""

import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import django

from tests.support.site import TARKIB as TARKIB

_ROOT = Path(__file__).resolve().parents[1]
CORPORA = Path(os.environ.get("TARKIB_CORPORA", _ROOT.parent / "shared" / "data"))
TOOLS = CORPORA.parent / "tools"
DEMO = _ROOT / "tarkib" / "demo" / "annotator-a.cupt"
SCRATCH = Path(tempfile.gettempdir(), "tarkib-benchmarks")
SIZES = {"demo": DEMO.read_bytes().count(b"\n\n"), "padt": 7_500, "padt10": 75_000}  # In sentences.
_FLOOR = "import sys\nfor line in open(sys.argv[1], encoding='utf-8'): line.split('\\t')"
# A child's peak memory starts at its parent's, so a small process of its own starts the command.
_MEASURE = """import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL).returncode
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
sys.exit(status)"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float = 0


def load_routes() -> None:
    """Start Django here, on no real data, so that paths can be matched to their routes."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()


def corpus(size: str) -> Path:
    """An Arabic corpus of this size, made once."""
    path = DEMO if size == "demo" else SCRATCH / f"{size}.cupt"
    if not path.exists():
        SCRATCH.mkdir(exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=SCRATCH, delete=False) as draft:
            subprocess.run(
                [sys.executable, TOOLS / "scale_corpus.py", str(SIZES[size])], stdout=draft, check=True
            )
        Path(draft.name).replace(path)
    return path


def cost(command: Sequence[str | Path], env: dict[str, str] | None = None) -> Cost:
    """The wall time of a process, and the peak memory of the largest of it and its children."""
    measured = subprocess.run([sys.executable, "-c", _MEASURE, *command], env=env, capture_output=True)
    # The demo has unfinished sentences, so `validate` answers 1.
    if measured.returncode and (measured.stderr or "validate" not in command):
        raise RuntimeError(f"{command} failed: {measured.stderr.decode()}")
    return Cost(*map(float, measured.stdout.split()))


@cache
def floor(size: str) -> float:
    """The seconds that Python takes to read the corpus and split each line on tabs."""
    return statistics.median(cost([sys.executable, "-c", _FLOOR, corpus(size)]).seconds for _ in range(3))
