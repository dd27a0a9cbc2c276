"""The way from an empty project to a release, as the overview shows it."""

from dataclasses import dataclass

from django.utils.translation import gettext as _

from agreement.queue import waiting_sentences
from annotator.access import Member
from annotator.models import Project, Role, Sentence, Sheet
from campaign import flow
from consistency.queue import open_count


@dataclass(frozen=True)
class Step:
    route: str
    title: str
    text: str
    due: bool
    done: bool = False
    waiting: int = 0


def of(member: Member, *, has_corpus: bool) -> list[Step]:
    """The steps that this reviewer may take, in order."""
    reviewing = _reviewing(member)
    if not member.manages:
        return reviewing
    project = member.project
    is_quiet = not (any(step.due for step in reviewing) or project.rounds.filter(closed=None).exists())
    release = Step(
        "releases",
        _("Make a release"),
        _("Train, dev and test files, validated and ready to publish."),
        due=is_quiet,
    )
    return [*_organising(project, has_corpus=has_corpus, is_quiet=is_quiet), *reviewing, release]


def _organising(project: Project, *, has_corpus: bool, is_quiet: bool) -> list[Step]:
    # A team can bring its work in as files, and then needs neither accounts nor rounds.
    under_way = flow.finished_sheets(project).exists()
    has_people = project.memberships.exclude(role=Role.ADMIN).exists()
    has_round = project.rounds.exists()
    needs_round = (is_quiet or not (has_round or under_way)) and _has_unsettled(project)
    return [
        Step(
            "files",
            _("Import a corpus"),
            _("CoNLL-U or CUPT files, annotated or not."),
            due=not has_corpus,
            done=has_corpus,
        ),
        Step(
            "people",
            _("Invite people"),
            _("Each gets a link from you. No mail server is needed."),
            due=needs_round and not has_people,
            done=has_people,
        ),
        Step(
            "rounds",
            _("Start a round"),
            _("Share the sentences out, some of them to two people, to measure agreement."),
            due=needs_round,
            done=has_round and not needs_round,
        ),
    ]


def _reviewing(member: Member) -> list[Step]:
    disputes, findings = waiting_sentences(member), open_count(member)
    return [
        Step(
            "adjudicate",
            _("Adjudicate"),
            _("Rule on the sentences where annotators disagree."),
            due=disputes > 0,
            waiting=disputes,
        ),
        Step(
            "review",
            _("Review"),
            _("See that each expression is annotated alike everywhere."),
            due=findings > 0,
            waiting=findings,
        ),
    ]


def _has_unsettled(project: Project) -> bool:
    return Sheet.objects.live(project.final).finished().count() < Sentence.objects.live(project).count()
