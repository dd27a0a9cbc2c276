"""The commands, each timed as a whole process."""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.harness import DEMO, SCRATCH, TARKIB, cost
from benchmarks.inputs import Inputs, folia, parsemetsv
from benchmarks.report import Report


class Commands:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.reached: set[str] = set()

    def time(
        self, name: str, *arguments: str | Path, env: dict[str, str] | None = None, runs: int = 1
    ) -> None:
        """The first word of `name` is the command."""
        command = name.split()[0]
        for _ in range(runs):
            self.report.add("command", f"tarkib {name}", *cost([*TARKIB, command, *arguments], env))
        self.report.flush()
        self.reached.add(command)

    def on_files(self, inputs: Inputs) -> None:
        corpus, second = inputs.corpus, inputs.second_opinion(inputs.corpus)
        test, dev = ("5", "2") if corpus == DEMO else ("100", "30")
        with TemporaryDirectory(dir=SCRATCH) as folder:
            out = ["--out", Path(folder, "out.cupt")]
            with_targets = {
                "consistency": [corpus, "--format", "tsv"],
                "validate": [corpus],
                "evaluate --train": ["--gold", corpus, "--pred", second, "--train", corpus],
                "agree": [corpus, second],
                "stats": [corpus, "--format", "json"],
                "split": [corpus, "--unseen-test", test, "--unseen-dev", dev, "--out", folder],
            }
            for name, arguments in with_targets.items():
                self.time(name, *arguments, runs=1 if self.report.size == "padt10" else 3)
            self.time("discover", corpus, "--format", "tsv")
            self.time("identify", "--train", corpus, "--input", DEMO, *out)
            self.time("convert", corpus, *out)
            for ending, writer in {"folia.xml": folia, "parsemetsv": parsemetsv}.items():
                source = inputs.made(f"double.{ending}", inputs.double, writer)
                self.time(f"convert (a tenth, {ending})", source, *out)

    def on_stored_data(
        self, project: str, inputs: Inputs, env: dict[str, str], empty: dict[str, str]
    ) -> None:
        """`empty` is another installation, to restore into."""
        with TemporaryDirectory(dir=SCRATCH) as folder:
            self.time("manage check", "check", env=env)
            self.time("export", project, "--out", Path(folder, "out.cupt"), env=env)
            # Making the release is timed through the API, which runs the same job.
            self.time("release --existing", project, "1.0", "--existing", "--out", folder, env=env)
            self.time("backup", Path(folder, "backup.zip"), env=env)
            self.time("restore", Path(folder, "backup.zip"), env=empty)
            self.time("upgrade --preview (a tenth)", project, inputs.edition, "--preview", env=env)
