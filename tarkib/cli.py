"""The `tarkib` command. Each module in `tarkib.commands` is one subcommand."""

import argparse
import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Sequence

from mwe.problems import InputError
from tarkib import commands


def build_parser(wanted: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("tarkib", description="Annotate multiword expressions the PARSEME way.")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    # A trailing underscore lets a keyword be a command.
    modules = {module.name.rstrip("_"): module.name for module in pkgutil.iter_modules(commands.__path__)}
    # Loading only the command that runs keeps start-up short.
    for name in [wanted] if wanted in modules else modules:
        module = importlib.import_module(f"{commands.__name__}.{modules[name]}")
        subparser = subparsers.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.configure(subparser)
        subparser.set_defaults(run=module.run)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    options = build_parser(arguments[0] if arguments else "").parse_args(arguments)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Whatever the locale, Arabic must get through.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = options.run(options) or 0
        print(end="", flush=True)  # Unlike `sys.stdout.flush()`, it allows for a closed standard output.
    except BrokenPipeError:  # As under `| head`. Python flushes again at exit, which must not fail too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130
    except InputError as error:
        print(f"tarkib: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        cause = f"{error.filename}: {error.strerror}" if error.filename else error.strerror or error
        print(f"tarkib: {cause}", file=sys.stderr)
        return 1
    return status
