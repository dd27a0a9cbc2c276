"""Save a consistent copy of all the data in one file. Tarkib may be running."""

import argparse
from pathlib import Path

from mwe.problems import InputError
from tarkib.home import home_folder
from tarkib.site import open_site


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")


def run(options: argparse.Namespace) -> None:
    open_site()
    from annotator.models import Project
    from tarkib.backups import back_up

    # A scheduled backup that lacks the server's variables must not replace a good file with an empty one.
    if not (names := Project.objects.values_list("name", flat=True)):
        raise InputError(f"no projects to back up; check TARKIB_HOME ({home_folder()}) and DATABASE_URL")
    back_up(options.file)
    print(f"{options.file}: {options.file.stat().st_size / 2**20:.1f} MiB, with {', '.join(names)}")
