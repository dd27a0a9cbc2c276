"""Projects, their members and their layers."""

import re
from collections.abc import Iterable
from typing import Any

from django.contrib.auth.models import User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from annotator.models import FINAL, Layer, Membership, Project, Role, Sentence, Sheet
from mwe.categories import WORKING_LABELS
from mwe.languages import default_categories, direction
from mwe.problems import InputError

_NAME = re.compile(r"\w[\w.@+-]{0,149}")


@transaction.atomic
def create_project(*, name: str, language: str, **settings: Any) -> Project:
    defaults = {"direction": direction(language), "categories": list(default_categories(language))}
    project = Project(name=name, language=language, **defaults | settings)
    try:
        project.full_clean()
    except ValidationError as error:
        raise InputError(
            " ".join(f"{field}: {texts[0]}" for field, texts in error.message_dict.items())
        ) from None
    project.save()
    project.layers.create(name=FINAL, is_final=True)
    return project


def change_settings(project: Project, **settings: Any) -> None:
    vars(project).update(settings)
    project.save(update_fields=settings)  # A full save would write back a stale revision.


def contents(project: Project) -> dict[str, int]:
    return {
        "sentences": Sentence.objects.live(project).count(),
        "layers": project.layers.filter(is_final=False).count(),
        "changes": project.operations.count(),
    }


def enable_categories(project: Project, labels: Iterable[str]) -> None:
    project.refresh_from_db(fields=["categories"])
    added = sorted(set(labels) - WORKING_LABELS - set(project.categories))
    change_settings(project, categories=project.categories + added)


def check_name(name: str) -> str:
    """An annotator's name, which is also that of their account and of their layer."""
    if not _NAME.fullmatch(name) or name.casefold() == FINAL:
        raise InputError(_("A name has letters, digits and . @ + - _ only, and cannot be “final”."))
    return name


def layer_named(project: Project, name: str) -> Layer:
    return project.final if name == FINAL else project.layers.get_or_create(name=check_name(name))[0]


def drop_unused_layers(project: Project) -> None:
    """Those that a failed import or a preview left: no work, no assignment and no account."""
    written = Sheet.objects.filter(layer__project=project).exclude(version=None)
    for layer in project.layers.filter(is_final=False).exclude(name__in=User.objects.values("username")):
        if not written.filter(layer=layer).exists() and not layer.assignments.exists():
            layer.delete()


@transaction.atomic
def add_member(project: Project, username: str, role: Role | str) -> Membership:
    """Give a person a role. A new account has no password: it is entered by a sign-in link."""
    user = User.objects.filter(username__iexact=username).first() or User.objects.create_user(
        check_name(username)
    )
    layer_named(project, user.username)
    return project.memberships.update_or_create(user=user, defaults={"role": role, "active": True})[0]
