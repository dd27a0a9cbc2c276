from django.db import models

from annotator.models.corpus import Sentence
from annotator.models.layers import Layer
from annotator.models.projects import Project


class Round(models.Model):
    project = models.ForeignKey(Project, models.CASCADE, related_name="rounds")
    name = models.CharField(max_length=100)
    blind = models.BooleanField(default=True)
    aids = models.BooleanField(default=False)  # Precedents and suggestions.
    created = models.DateTimeField(auto_now_add=True)
    closed = models.DateTimeField(null=True)

    class Meta:
        ordering = ["created"]

    def __str__(self) -> str:
        return self.name


class AssignmentQuerySet(models.QuerySet["Assignment"]):
    def open(self) -> "AssignmentQuerySet":
        return self.filter(round__closed=None)

    def blind(self, project: Project) -> "AssignmentQuerySet":
        return self.open().filter(round__project=project, round__blind=True)


class Assignment(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="assignments", db_index=False)
    layer = models.ForeignKey(Layer, models.CASCADE, related_name="assignments")
    sentence = models.ForeignKey(Sentence, models.CASCADE, related_name="assignments")
    # The sheet's content when the round closed, so that later edits do not rewrite its agreement.
    frozen = models.JSONField(null=True)

    objects = AssignmentQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "layer", "sentence"], name="assigned_once")]
