"""Keeping PostgreSQL's query planner informed.

By itself it samples a table only after 50 rows have changed, so never a project's few files and rounds. It
then takes a join with them to be tiny, and sorts the whole corpus to find the next sentence.
"""

from django.db import connection

from annotator import jobs
from annotator.models import Assignment, Document, Job, Layer, Project, Round, Sentence, Sheet

KIND = "query-planning"


def after_large_change(project: Project) -> None:
    if connection.vendor == "postgresql":
        jobs.request(project, KIND)


@jobs.handles(KIND, queue=jobs.SHORT)
def analyse(job: Job) -> None:
    tables = (model._meta.db_table for model in (Document, Sentence, Layer, Sheet, Round, Assignment))
    with connection.cursor() as cursor:
        cursor.execute(f"ANALYZE {', '.join(tables)}")
