"""This app's jobs."""

from typing import Any

from django.dispatch import receiver

from annotator import jobs
from annotator.models import Project
from consistency.signals import corpus_indexed

INDEX = jobs.declare("lexicon-index", "lexicon.listings.reindex", lock="lexicon")
IMPORT = jobs.declare("lexicon-import", "lexicon.listings.run", lock="lexicon")
DISCOVER = jobs.declare("discovery", "lexicon.discovering.run")


@receiver(corpus_indexed)
def _follow_corpus(project: Project, **_: Any) -> None:
    jobs.request(project, INDEX)
