"""A whole installation in one zip, which either database can take back.

It holds each table as JSON lines, the jobs' files, and the migrations that were applied.
Rows are read and written with the models as of those migrations, so any later version can restore it.
"""

import base64
import io
import json
import os
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management.color import no_style
from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model
from django.utils import timezone

from annotator.batches import batches
from mwe.problems import InputError

MANIFEST = "tarkib-backup.json"
JOBS = "jobs"  # The rest of the data folder is the database, or is made again.
_LEFT_OUT = {"sessions.session", "annotator.worker"}

Migration = tuple[str, str]


def back_up(path: Path) -> None:
    """Others may go on writing meanwhile."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, suffix=".part") as draft:  # Only its owner may read it.
        with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive, _snapshot():
            loader = MigrationExecutor(connection).loader
            applied = sorted(key for key in loader.applied_migrations if key in loader.graph.nodes)
            archive.writestr(MANIFEST, json.dumps({"format": 1, "migrations": applied}))
            for model in _models(applied):
                _write_table(archive, model)
            # Uploads are stored before their job is, so an import that was waiting can still run.
            for file in (settings.TARKIB_HOME / JOBS).rglob("*"):
                with suppress(FileNotFoundError):
                    archive.write(file, file.relative_to(settings.TARKIB_HOME))
        draft.flush()
        os.fsync(draft.fileno())
        os.link(draft.name, kept := f"{draft.name}.done")
        Path(kept).replace(path)


def keep_a_copy(reason: str) -> Path:
    path = settings.TARKIB_HOME / "backups" / f"{timezone.now():%Y%m%d-%H%M%S}-before-{reason}.zip"
    back_up(path)
    return path


def restore(path: Path) -> None:
    """Replace all the data, or nothing. The database is left at the backup's migrations."""
    try:
        with (
            zipfile.ZipFile(path) as archive,
            tempfile.TemporaryDirectory(dir=settings.TARKIB_HOME) as unpacked,
        ):
            applied = [(app, name) for app, name in json.loads(archive.read(MANIFEST))["migrations"]]
            if not set(applied) <= MigrationExecutor(connection).loader.graph.nodes.keys():
                raise InputError("a later version of Tarkib made this backup; upgrade first", str(path))
            archive.extractall(unpacked, [name for name in archive.namelist() if name.startswith(f"{JOBS}/")])
            with connection.constraint_checks_disabled(), transaction.atomic():
                _rebuild_schema(applied)
                _read_tables(archive, _models(applied))
            shutil.rmtree(settings.TARKIB_HOME / JOBS, ignore_errors=True)
            with suppress(FileNotFoundError):
                Path(unpacked, JOBS).rename(settings.TARKIB_HOME / JOBS)
    except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, DatabaseError) as error:
        raise InputError(f"this cannot be restored, and nothing was changed ({error})", str(path)) from None


@contextmanager
def _snapshot() -> Iterator[None]:
    """One consistent view that holds up no writer, as `atomic` alone would on SQLite."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                cursor.execute("ROLLBACK")
    else:
        with transaction.atomic():
            connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield


def _models(applied: list[Migration]) -> list[type[Model]]:
    state = MigrationExecutor(connection).loader.project_state(applied)
    models = state.apps.get_models(include_auto_created=True)
    return [model for model in models if model._meta.label_lower not in _LEFT_OUT]


def _fields(model: type[Model]) -> list[Any]:
    return sorted(model._meta.concrete_fields, key=lambda field: field.attname)


def _write_table(archive: zipfile.ZipFile, model: type[Model]) -> None:
    def as_text(value: object) -> str:
        return base64.b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)

    encode = json.JSONEncoder(ensure_ascii=False, default=as_text).encode
    rows = model._base_manager.order_by("pk").values_list(*(field.attname for field in _fields(model)))
    member = archive.open(f"tables/{model._meta.label_lower}.jsonl", "w", force_zip64=True)
    with io.TextIOWrapper(member, encoding="utf-8") as table:
        table.writelines(encode(row) + "\n" for row in rows.iterator(500))


def _rebuild_schema(applied: list[Migration]) -> None:
    # The database may hold other programs' tables too.
    own = (*(f"{app.label}_" for app in apps.get_app_configs()), "django_")
    with connection.schema_editor() as editor:
        for table in (name for name in connection.introspection.table_names() if name.startswith(own)):
            editor.execute(editor.sql_delete_table % {"table": editor.quote_name(table)})
    executor = MigrationExecutor(connection)
    executor.migrate(sorted(dict(sorted(applied)).items()))  # The last of each app.


def _read_tables(archive: zipfile.ZipFile, models: list[type[Model]]) -> None:
    """Plain inserts, since the ORM would stamp each row with a new time of creation."""
    quote = connection.ops.quote_name
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":  # Migrating made some immediate, and tables come in any order.
            cursor.execute("SET CONSTRAINTS ALL DEFERRED")
        for model in models:
            fields = _fields(model)
            columns = ", ".join(quote(field.column) for field in fields)
            insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns})"
            marks = f"({', '.join(['%s'] * len(fields))})"
            for lines in batches(archive.open(f"tables/{model._meta.label_lower}.jsonl"), 200):
                values = [
                    field.get_db_prep_save(field.to_python(value), cursor.db)
                    for line in lines
                    for field, value in zip(fields, json.loads(line), strict=True)
                ]
                cursor.execute(f"{insert} VALUES {', '.join([marks] * len(lines))}", values)
        connection.check_constraints()
        for statement in connection.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
        if connection.vendor == "postgresql":  # See `annotator.planning`.
            for model in models:
                cursor.execute(f"ANALYZE {quote(model._meta.db_table)}")
