import uuid

from django.contrib.auth.models import User
from django.db import models

from annotator.models.corpus import Sentence
from annotator.models.projects import Project
from mwe.layers.state import State, Status

FINAL = "final"


class Layer(models.Model):
    """One annotator's work, or the final one. It belongs to the account of the same name, if there is one."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="layers")
    name = models.CharField(max_length=150)
    is_final = models.BooleanField(default=False)

    class Meta:
        ordering = ["-is_final", "name"]
        constraints = [models.UniqueConstraint(fields=["project", "name"], name="one_layer_of_a_name")]

    def __str__(self) -> str:
        return self.name


class StoredState(models.Model):
    """A `State` as JSON, beside the few facts about it that queries filter on."""

    content = models.JSONField(default=dict)
    status = models.CharField(max_length=10, default=Status.PENDING.value)
    unsure = models.BooleanField(default=False)
    flagged = models.BooleanField(default=False)

    class Meta:
        abstract = True

    @property
    def state(self) -> State:
        return State(**self.content)

    @staticmethod
    def fields_for(state: State) -> dict[str, object]:
        return {
            "content": state.as_json(),
            "status": state.status,
            "unsure": state.unsure,
            "flagged": bool(state.flags),
        }


class SheetQuerySet(models.QuerySet["Sheet"]):
    def live(self, layer: Layer) -> "SheetQuerySet":
        return self.filter(layer=layer).shown(layer.project)

    def shown(self, project: Project) -> "SheetQuerySet":
        # Excluding the hidden sentences, usually none, saves a join with all the others.
        return self.exclude(sentence__in=Sentence.objects.hidden(project))

    def finished(self) -> "SheetQuerySet":
        return self.filter(status__in=[Status.DONE, Status.SETTLED])

    def states(self) -> dict[int, State]:
        """By sentence id. It is one query, and so one consistent moment."""
        return {
            sentence: State(**content) for sentence, content in self.values_list("sentence_id", "content")
        }


class Sheet(StoredState):
    """What one layer says about one sentence. No row means an empty state. Only `editing` writes here."""

    layer = models.ForeignKey(Layer, models.CASCADE, related_name="sheets", db_index=False)
    sentence = models.ForeignKey(Sentence, models.CASCADE, related_name="sheets")
    # The id of the operation that wrote it last, so an offline client knows what its next edit follows.
    version = models.UUIDField(null=True)
    revision = models.BigIntegerField(default=0)

    objects = SheetQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["layer", "sentence"], name="one_sheet_in_a_layer")]
        indexes = [
            models.Index(fields=["layer", "status", "sentence"]),
            models.Index(fields=["layer", "revision"]),
            models.Index(fields=["layer"], condition=models.Q(unsure=True), name="unsure_sheets"),
            models.Index(fields=["sentence"], condition=models.Q(flagged=True), name="flagged_sheets"),
        ]


class Operation(models.Model):
    """One act in the history: a single edit, or a bulk change that is undone as one."""

    id = models.UUIDField(
        primary_key=True, default=uuid.uuid4
    )  # Chosen by the client, so a retry applies once.
    project = models.ForeignKey(Project, models.CASCADE, related_name="operations", db_index=False)
    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    kind = models.CharField(max_length=20)
    subject = models.TextField(blank=True)  # What it was about, if it changed no sheet.
    revision = models.BigIntegerField(null=True)  # None while it is only staged.
    reverts = models.OneToOneField("self", models.CASCADE, null=True, related_name="reverted_by")
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        indexes = [models.Index(fields=["project", "revision"])]


class Change(StoredState):
    """What an operation made of one sheet."""

    operation = models.ForeignKey(Operation, models.CASCADE, related_name="changes", db_index=False)
    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="changes")
    before = models.JSONField()
    flowed = models.BooleanField(
        default=False
    )  # The final layer following the annotators, not an edit of it.

    class Meta:
        constraints = [models.UniqueConstraint(fields=["operation", "sheet"], name="one_change_to_a_sheet")]


class ImportedLines(models.Model):
    """A known sentence as a later file wrote it, kept only if the stored lines would not give that back."""

    operation = models.ForeignKey(Operation, models.CASCADE, related_name="+")
    layer = models.ForeignKey(Layer, models.CASCADE, related_name="+")
    sentence = models.ForeignKey(Sentence, models.CASCADE, related_name="+")
    source = models.TextField()
