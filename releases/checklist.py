"""What stands between a project and a complete release."""

from django.db.models import Exists, OuterRef

from annotator.models import Document, Project, Sentence, Sheet
from consistency import queue, refreshing
from mwe.categories import EDITIONS
from mwe.layers.state import Status
from releases.contents import obstacle


def checklist(project: Project) -> dict[str, object]:
    """The first four counts divide the sentences. The others leave nothing out, but deserve a look."""
    total = sum(project.documents.filter(state=Document.State.READY).values_list("sentence_count", flat=True))
    final = Sheet.objects.live(project.final)
    settled, disputed = (final.filter(status=status).count() for status in (Status.SETTLED, Status.DISPUTED))
    in_doubt = {
        pk: state
        for pk, state in final.filter(unsure=True).states().items()
        if state.status == Status.SETTLED
    }
    undecided = {pk for pk, state in in_doubt.items() if obstacle(state)}
    unsure = in_doubt.keys() - undecided
    flagged = Sheet.objects.filter(flagged=True)
    flagged = flagged.filter(Exists(Sentence.objects.live(project).filter(pk=OuterRef("sentence"))))
    official = {label for labels in EDITIONS.values() for label in labels}
    return {
        "ready": settled - len(undecided),
        "pending": total - settled - disputed,
        "disputed": disputed,
        "undecided": len(undecided),
        # A review that has not caught up must not pass for a clean one.
        "unreviewed": None if refreshing.status(project)["behind"] else queue.open_findings(project),
        "unsure": len(unsure),
        "flagged": flagged.values("sentence").distinct().count(),
        "unofficial_categories": [
            label for label in project.categories if label not in official and not label.startswith("LS.")
        ],
        "first_undecided": min(undecided, default=None),
        "first_unsure": min(unsure, default=None),
    }
