"""The job that learns from the final layer, and stores what it suggests for every sentence."""

from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone

from annotator import jobs
from annotator.batches import batches
from annotator.models import Assignment, Job, Project, Sentence, Sheet
from consistency import leads
from consistency.corpora import corpus_of
from mwe.categories import UNDECIDED
from mwe.identification.material import Material
from mwe.identification.task import Basis, Prediction, Settings
from suggestions import schedule
from suggestions.kinds import reporter
from suggestions.models import Offer, Training

CONFIDENT = 0.5  # Enough for a new expression to be worth a reviewer's time.
REST = 9  # Times as long as the training took, so that it has a tenth of one core at most.
REST_AFTER_FAILURE = timedelta(minutes=10)


def train(job: Job) -> dict[str, Any]:
    project, started = job.project, timezone.now()
    if not (job.params.get("now") or _is_needed(project)):
        return {"trained": False}
    Training.objects.update_or_create(project=project, defaults={"rests_until": started + REST_AFTER_FAILURE})
    settings = Settings(project.language, reporter(job))
    ids, material = _read(project, settings.during(0, 0.15))
    found = _predict(material, settings.during(0.15, 0.95))
    _store(project, started, {pk: own for pk, own in zip(ids, found, strict=False) if own})
    leads.predict(
        project,
        [
            (ids[number], *each[:3])
            for number, own in enumerate(found)
            for each in own
            if _is_lead(each, project) and each.words not in material.gold.get(number, ())
        ],
    )
    held_out = [
        each.words in material.gold[number]
        for number, own in enumerate(found)
        if number in material.gold
        for each in own
    ]
    with transaction.atomic():
        jobs.report(job, 1)
        now = timezone.now()
        Training.objects.filter(project=project).update(
            revision=project.revision,
            started=started,
            finished=now,
            rests_until=now + REST * (now - started),
            sentences=len(material.gold),
            mwes=material.mwe_count,
            predicted=len(held_out),
            correct=sum(held_out),
            waiting=sum(map(len, found)) - len(held_out),
        )
    return {"trained": True}


def _is_needed(project: Project) -> bool:
    """An earlier job may have done the work. And new files are indexed for review first, which asks again."""
    return schedule.is_due(project, schedule.last_training(project)) and corpus_of(project) is not None


def _read(project: Project, settings: Settings) -> tuple[list[int], Material]:
    """A sentence teaches nothing while it has an undecided MWE, or is in an open blind round."""
    blind = Assignment.objects.blind(project).values("sentence")
    sheets = Sheet.objects.live(project.final).finished().exclude(sentence__in=blind)
    settled = {
        pk: state.mwes
        for pk, state in sheets.states().items()
        if all(each["category"] != UNDECIDED for each in state.annotations)
    }
    ids: list[int] = []
    material, sentences = Material(project.language), Sentence.objects.live(project)
    total = sentences.count()
    for pk, sentence in sentences.stream():
        settings.progress(min(1, len(ids) / max(1, total)))
        ids.append(pk)
        material.add(replace(sentence, mwes=tuple(settled.get(pk, ()))), annotated=pk in settled)
    return ids, material


def _predict(material: Material, settings: Settings) -> list[list[Prediction]]:
    if not material.mwe_count:
        return []
    from mwe.identification.default import predict

    return predict(material, settings)


def _is_lead(prediction: Prediction, project: Project) -> bool:
    is_new = prediction.reason is not None and prediction.reason.basis != Basis.EXPRESSION
    return is_new and prediction.confidence >= CONFIDENT and prediction.category in project.categories


def _store(project: Project, learnt: datetime, found: dict[int, list[Prediction]]) -> None:
    """In short transactions. Meanwhile a sentence has its old suggestions or its new ones; both will do."""
    old = set(Offer.objects.filter(sentence__project=project).values_list("pk", flat=True))
    for gone in batches(old - found.keys(), 500):
        Offer.objects.filter(pk__in=gone).delete()
    for batch in batches(found.items(), 500):
        offers = [Offer(pk=pk, suggestions=own, learnt=learnt) for pk, own in batch]
        Offer.objects.bulk_create(
            offers, update_conflicts=True, unique_fields=["sentence"], update_fields=["suggestions", "learnt"]
        )
