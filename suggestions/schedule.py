"""When to train again: once the final layer has changed enough to matter, and never without a rest."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db.models import Q
from django.db.models.signals import post_save
from django.dispatch import receiver
from django.utils import timezone

from annotator import jobs
from annotator.models import Project, Round, Sheet
from consistency.signals import corpus_indexed, edits_followed
from suggestions.kinds import TRAINING
from suggestions.models import Training

FIRST_AFTER = 20  # Settled sentences.
AGAIN_AFTER = (10, 100)  # Changed ones: a twentieth of those last learnt from, within these bounds.
STALE_AFTER = timedelta(hours=1)  # Then any change will do.


def is_due(project: Project, last: Training | None) -> bool:
    """It reads a bounded number of index entries, since every refresh of the clusters asks."""
    settled = Sheet.objects.filter(layer=project.final).finished()
    if last is None or last.finished is None:
        return settled[:FIRST_AFTER].count() == FIRST_AFTER
    since = Q(created__gt=last.started) | Q(closed__gt=last.started)
    if project.corpus_revision > last.revision or project.rounds.filter(since, blind=True).exists():
        return True
    enough = min(max(AGAIN_AFTER[0], last.sentences // 20), AGAIN_AFTER[1])
    if timezone.now() - last.finished > STALE_AFTER:
        enough = 1
    return project.final.sheets.filter(revision__gt=last.revision)[:enough].count() == enough


def last_training(project: Project) -> Training | None:
    return Training.objects.filter(project=project).first()


@receiver(edits_followed)
def _after_edits(project: Project, **_: Any) -> None:
    last = last_training(project)
    if last is None or last.rests_until <= timezone.now():
        _request_if_due(project)


@receiver(post_save, sender=Round)
def _after_round(instance: Round, raw: bool, **_: Any) -> None:
    """A blind round's sentences leave the training data when it opens, and come back when it closes."""
    if not raw:  # Not while a backup is restored.
        _request_if_due(instance.project)


@receiver(corpus_indexed)
def _request_if_due(project: Project, **_: Any) -> None:
    if settings.AUTOMATIC_TRAINING and is_due(project, last_training(project)):
        jobs.request(project, TRAINING)
