"""A team's list of expressions, which review then looks for although nobody has annotated them."""

import json
from collections.abc import Mapping, Sequence

from django.db import transaction
from django.db.models import Q

from annotator import jobs
from annotator.access import Member
from annotator.batches import batches
from annotator.models import Job, Project
from consistency import leads
from consistency.models import Expression, ExpressionKey
from lexicon.background import IMPORT
from lexicon.index import build, index_or_empty
from lexicon.models import Listing, Verdict
from mwe.lexicon.lists import Listed

_FILE = "list.json"
_BATCH = 50  # In one transaction, which saves wait for.


def submit(member: Member, listed: Sequence[Listed], *, overwrite: bool) -> Job:
    job = jobs.draft(member.project, IMPORT, member.user, overwrite=overwrite)
    job.folder.mkdir(parents=True)
    (job.folder / _FILE).write_text(json.dumps(listed))
    return jobs.submit(job)


def run(job: Job) -> dict[str, int]:
    project, listed = job.project, list(map(Listed._make, json.loads((job.folder / _FILE).read_text())))
    known = {listing.text: listing for listing in project.listings.all()}
    kept = 0
    for done, batch in enumerate(batches(listed, _BATCH)):
        listings = [
            known.get(each.expression) or Listing(project=project, text=each.expression) for each in batch
        ]
        for listing, each in zip(listings, batch, strict=True):
            listing.category = each.category or listing.category
        texts = [{"canonical": each.expression, "gloss": each.gloss, "note": each.note} for each in batch]
        kept += _place(project, listings, texts, overwrite=job.params["overwrite"])
        jobs.report(job, done * _BATCH / len(listed))
    return {"listed": len(listed), "new": sum(each.expression not in known for each in listed), "kept": kept}


def reindex(job: Job) -> None:
    """Index the corpus, and read each listing again: a word may now have a lemma, and so another key."""
    project = job.project
    listings = project.listings.select_related("expression").order_by("pk")
    if not build(project) or not listings:
        return
    keys = ExpressionKey.objects.filter(project=project).exclude(expression__listed="")
    homes, dictionary = {row.key: row.expression_id for row in keys}, index_or_empty(project).dictionary
    moved = [each for each in listings if homes.get(dictionary.read(each.text)[0]) != each.expression_id]
    for batch in batches(moved, _BATCH):
        fields = ("canonical", "gloss", "note")
        _place(project, batch, [{name: getattr(each.expression, name) for name in fields} for each in batch])


def _place(
    project: Project,
    listings: Sequence[Listing],
    texts: Sequence[Mapping[str, str]],
    *,
    overwrite: bool = False,
) -> int:
    """Tie each listing to its expression. Returns how many expressions kept a gloss or note of their own."""
    dictionary, kept = index_or_empty(project).dictionary, 0
    seeds = [(*dictionary.read(each.text), each.category) for each in listings]
    with transaction.atomic():
        for listing, its_texts, expression in zip(
            listings, texts, leads.seed(project, seeds, "list"), strict=True
        ):
            kept += _describe(expression.merged_into or expression, its_texts, overwrite=overwrite)
            earlier = listing.expression if listing.pk and listing.expression_id != expression.pk else None
            listing.expression = expression
            listing.save()
            if earlier:
                if not earlier.annotated:
                    earlier.threads.update(expression=expression)
                release(earlier)
    return kept


def _describe(expression: Expression, texts: Mapping[str, str], *, overwrite: bool) -> bool:
    differing = {name: text for name, text in texts.items() if text and text != getattr(expression, name)}
    changes = {name: text for name, text in differing.items() if overwrite or not getattr(expression, name)}
    if changes:
        Expression.objects.filter(pk=expression.pk).update(**changes)
    return bool(differing.keys() - changes.keys() - {"canonical"})


def release(expression: Expression) -> None:
    """Stop looking for an expression, unless a listing or an accepted candidate still asks for it."""
    if not expression.listings.exists() and not Verdict.objects.filter(expression=expression).exists():
        leads.unseed(expression)


@transaction.atomic
def unlist(project: Project, pk: int) -> None:
    """Its annotations stay, and so does what people wrote about it."""
    for expression in project.expressions.filter(Q(pk=pk) | Q(merged_into=pk)).exclude(listed=""):
        expression.listings.all().delete()
        Verdict.objects.filter(expression=expression).update(expression=None)
        leads.unseed(expression)
