"""Import corpus files into a project, creating it if it is new."""

import argparse
from typing import Any, cast

from mwe.formats import read_corpus
from mwe.languages import guess_language
from mwe.problems import InputError
from tarkib.console import add_files, add_language, print_notes, print_table
from tarkib.site import open_site


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("project", metavar="PROJECT")
    add_files(parser)
    add_language(parser)
    parser.add_argument("--annotator", metavar="NAME", help="import into this layer, not the final one")
    parser.add_argument("--preview", action="store_true", help="say what would be stored, and store nothing")


def run(options: argparse.Namespace) -> None:
    open_site()
    from annotator import importing, jobs, projects
    from annotator.models import FINAL, Project

    layer = projects.check_name(options.annotator) if options.annotator is not None else FINAL
    project = existing = Project.objects.filter(name=options.project).first()
    if project is None:
        language = options.language or guess_language(read_corpus(options.files))
        project = projects.create_project(name=options.project, language=language)
    elif project.deleted:
        raise InputError(
            f"{project.name} was deleted; restore it on the Projects page, or choose another name"
        )
    elif options.language not in (None, project.language):
        raise InputError(f"the language of {project.name} is {project.language}, not {options.language}")
    files = [str(file) for file in dict.fromkeys(options.files)]  # A file named twice is still one file.
    try:
        job = jobs.run_here(
            jobs.draft(project, importing.KIND, files=files, layer=layer, preview=options.preview)
        )
    finally:
        if not existing and not project.documents.exists():
            project.delete()
    result = cast(dict[str, Any], job.result)
    rows = [
        [file["name"], file["sentences"], file["new"], file["annotated"], sum(file["categories"].values())]
        for file in result["files"]
    ]
    print_table([["File", "Sentences", "New", "Annotated", "Annotations"], *rows])
    if options.preview:
        result["notes"].append("this was a preview; nothing was stored")
    elif not existing:
        source = "as given" if options.language else "guessed from the script; --language sets it"
        result["notes"].append(
            f"{project.name} is a new project, in the language {project.language} ({source})"
        )
    print_notes(result["notes"])
