"""Discovery in a project: running it, and what reviewers make of its candidates."""

import uuid
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from django.db import transaction
from django.http import Http404

from annotator import editing, jobs
from annotator.access import Member
from annotator.models import Job, Project, Sentence
from annotator.reading import drawn_by_id
from consistency import corpora, leads
from consistency.memory import Memory
from consistency.models import ExpressionKey, digest
from consistency.reading import visible
from lexicon import listings
from lexicon.entries import ANNOTATED
from lexicon.index import packed, unpacked
from lexicon.models import Discovery, Verdict
from mwe.discovery.candidates import Candidate, discover
from mwe.discovery.patterns import parse_patterns
from mwe.discovery.ranking import DEFAULT_MEASURE, MEASURES, precision, ranked, table
from mwe.search.columns import Columns

MAX_TOP = 500
EXAMPLES = 3


class Shortlisted(NamedTuple):
    id: str  # The same for the same words in every run.
    key: list[str]
    expression: str
    example: str
    pattern: str
    verbal: bool
    length: int
    frequency: int
    llr: float
    nc_value: float
    c_value: float
    pmi: float
    places: list[tuple[int, list[int]]]  # A few occurrences.


Rankings = dict[str, list[Shortlisted]]  # By measure.
_memory: Memory[Rankings] = Memory()


def run(job: Job) -> dict[str, int]:
    project, patterns, least = job.project, job.params["patterns"], job.params["min_frequency"]
    corpus = corpora.corpus_of(project) or corpora.read_corpus(
        project, lambda share: jobs.report(job, share / 2)
    )
    jobs.report(job, 0.5)
    found = ranked(discover(corpus, parse_patterns(patterns), least), DEFAULT_MEASURE)
    jobs.report(job, 0.8)
    columns = Columns(corpus)
    shortlist = [
        [
            pk,
            *(getattr(each, name) for name in Shortlisted._fields[1:-1]),
            columns.places(each.placements[:EXAMPLES]),
        ]
        for pk, each in _best(found).items()
    ]
    Discovery(
        project=project,
        stamp=uuid.uuid4(),
        patterns=patterns,
        min_frequency=least,
        corpus_revision=project.corpus_revision,
        total=len(found),
        shortlist=packed(shortlist),
        table=packed([[digest(*each.parts) for each in found], list(table(found))]),
    ).save()
    return {"candidates": len(found)}


def _best(found: Sequence[Candidate]) -> dict[str, Candidate]:
    """Enough for the top of any list that the page can ask for."""
    groups = defaultdict(list)
    for each in found:
        groups[each.length, each.verbal].append(each)
    tops = (ranked(group, measure)[:MAX_TOP] for group in groups.values() for measure in MEASURES)
    return {digest(*each.parts): each for top in tops for each in top}


def latest(project: Project) -> Discovery | None:
    return Discovery.objects.filter(project=project).defer("shortlist", "table").first()


def _rankings(project: Project) -> Rankings:
    stored = Discovery.objects.filter(project=project)

    def load() -> Rankings:
        shortlist = list(map(Shortlisted._make, unpacked(stored.values_list("shortlist", flat=True).get())))
        return {measure: ranked(shortlist, measure) for measure in MEASURES}

    stamp = stored.values_list("stamp", flat=True).first()
    return _memory.get(project.pk, stamp, load) if stamp else {measure: [] for measure in MEASURES}


def best(project: Project, measure: str, kind: str, length: int | None) -> list[Shortlisted]:
    return _top(_rankings(project)[measure], kind, length, MAX_TOP)


def _top(ranking: list[Shortlisted], kind: str, length: int | None, size: int) -> list[Shortlisted]:
    verbal = {"verbal": (True,), "nominal": (False,)}.get(kind, (True, False))
    return [each for each in ranking if each.verbal in verbal and length in (None, each.length)][:size]


def precisions(project: Project, kind: str, size: int) -> list[dict[str, Any]]:
    """In the top `size`, for each measure and length. A length of None stands for all of them together."""
    rankings, verdicts = _rankings(project), _verdicts(project)
    lengths = sorted({each.length for each in _top(rankings[DEFAULT_MEASURE], kind, None, 10**6)})
    return [
        {"measure": measure, "length": length}
        | precision([verdicts.get(each.id) for each in _top(ranking, kind, length, size)])._asdict()
        for measure, ranking in rankings.items()
        for length in (*lengths, None)
    ]


def _verdicts(project: Project) -> dict[str, bool]:
    return dict(project.verdicts.values_list("candidate", "right"))


def described(member: Member, candidates: Sequence[Shortlisted]) -> list[dict[str, Any]]:
    project = member.project
    verdicts = project.verdicts.filter(candidate__in=[each.id for each in candidates])
    said = {pk: (right, sent) for pk, right, sent in verdicts.values_list("candidate", "right", "expression")}
    keys = ExpressionKey.objects.filter(
        project=project, digest__in=[digest(*each.key) for each in candidates]
    )
    annotated = visible(member).filter(ANNOTATED, key__in=list(keys.values_list("pk", flat=True)))
    known = dict(annotated.values_list("key__digest", "expression").distinct())
    sentences = Sentence.objects.live(project).filter(
        pk__in={at for each in candidates for at, _ in each.places}
    )
    drawn = drawn_by_id(sentences.values_list("pk", flat=True))
    return [
        {name: value for name, value in each._asdict().items() if name not in ("key", "places")}
        | dict(zip(("right", "sent"), said.get(each.id, (None, None)), strict=True))
        | {
            "annotated": known.get(digest(*each.key)),
            "lines": [
                {"sentence": drawn[at], "words": words, "annotations": []}
                for at, words in each.places
                if at in drawn
            ],
        }
        for each in candidates
    ]


def judge(member: Member, pk: str, right: bool | None) -> int | None:
    """Record a verdict, or withdraw it. Returns the expression that went to review, if one did."""
    project = member.project
    candidate = next((each for each in _rankings(project)[DEFAULT_MEASURE] if each.id == pk), None)
    if candidate is None:
        raise Http404
    with transaction.atomic():
        editing.lock(project)
        earlier, sent = project.verdicts.filter(candidate=pk).select_related("expression").first(), None
        if right and candidate.verbal:
            key = tuple(candidate.key)
            # Seeding it again would lose the category that a team's list gave it.
            listed = project.expressions.filter(keys__digest=digest(*key), keys__project=project).exclude(
                listed=""
            )
            sent = listed.first() or leads.seed(project, [(key, candidate.expression, "")], "discovery")[0]
        project.verdicts.filter(candidate=pk).delete()
        if right is not None:
            Verdict.objects.create(
                project=project, candidate=pk, right=right, user=member.user, expression=sent
            )
        if earlier and earlier.expression:
            listings.release(earlier.expression)
    return sent.pk if sent else None


def full_table(discovery: Discovery) -> Iterator[Sequence[object]]:
    """Every candidate in the default order, with its verdict."""
    ids, (heading, *rows) = unpacked(discovery.table)
    verdicts = _verdicts(discovery.project)
    yield [*heading, "verdict"]
    for pk, row in zip(ids, rows, strict=True):
        yield [*row, {True: "right", False: "wrong", None: ""}[verdicts.get(pk)]]
