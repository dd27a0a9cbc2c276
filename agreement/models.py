"""All of this is derived from the sheets, and can be rebuilt from them."""

from django.db import models

from annotator.models import Project, Sentence


class Report(models.Model):
    """The figures of one `Scope`, as a job last computed them."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="+", db_index=False)
    scope = models.CharField(max_length=40)
    stamp = models.TextField()  # The scope's stamp at the time.
    pairs = models.JSONField()
    team = models.JSONField()
    created = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["project", "scope"], name="one_report_of_a_scope")]


class Evidence(models.Model):
    """The ids of the sentences behind one count of one pair in a report."""

    report = models.ForeignKey(Report, models.CASCADE, related_name="evidence")
    first = models.CharField(max_length=150)
    second = models.CharField(max_length=150)
    count = models.TextField()
    sentences = models.JSONField()


class Queue(models.Model):
    """How far a project's `Dispute` rows have followed its sheets."""

    project = models.OneToOneField(Project, models.CASCADE, primary_key=True, related_name="+")
    revision = models.BigIntegerField(default=-1)


class Dispute(models.Model):
    """An open `mwe.adjudication.Case`, with what the queue is grouped by."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="+", db_index=False)
    sentence = models.ForeignKey(Sentence, models.CASCADE, related_name="+")
    position = models.BigIntegerField()  # The sentence's.
    key = models.CharField(max_length=16)
    question = models.TextField()
    likeness = models.CharField(
        max_length=16
    )  # Shared by the cases of an expression that have the same options.
    wording = models.TextField()

    class Meta:
        indexes = [
            models.Index(fields=["project", "likeness", "position"]),
            # All that the queue's counts read, in the order of its groups.
            models.Index(fields=["project", "question", "likeness", "wording", "sentence"]),
        ]
