"""Who may see and do what. Every page and endpoint of a project starts from a `Member`."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from annotator import projects
from annotator.models import Assignment, Layer, Membership, Project, Role


def projects_of(user: User, *, deleted: bool = False) -> QuerySet[Project]:
    """With `deleted`, the deleted ones that this person may restore."""
    chosen = Project.objects.filter(deleted=deleted)
    if user.is_superuser:
        return chosen
    roles = [Role.ADMIN] if deleted else Role.values
    return chosen.filter(memberships__user=user, memberships__active=True, memberships__role__in=roles)


class Sight(NamedTuple):
    """What the open rounds let a person see of one sentence."""

    blind: bool
    aids: bool  # Precedents and suggestions.


@dataclass
class Member:
    user: User
    project: Project
    role: Role

    @classmethod
    def of(cls, user: User, project_name: str, needs: Role = Role.ANNOTATOR) -> "Member":
        """An outsider gets 404, and so learns nothing; a member whose role is too low gets 403."""
        if user.is_superuser:
            member = cls(user, get_object_or_404(projects_of(user), name=project_name), Role.ADMIN)
        else:
            current = Membership.objects.filter(user=user, active=True, project__deleted=False)
            membership = get_object_or_404(current.select_related("project"), project__name=project_name)
            member = cls(user, membership.project, Role(membership.role))
        member.require(needs)
        return member

    def has(self, role: Role) -> bool:
        return Role.values.index(self.role) >= Role.values.index(role)

    def require(self, role: Role) -> None:
        if not self.has(role):
            raise PermissionDenied(_("This needs the role: %(role)s.") % {"role": role.label})

    @property
    def reviews(self) -> bool:
        return self.has(Role.ADJUDICATOR)

    @property
    def manages(self) -> bool:
        return self.has(Role.ADMIN)

    @cached_property
    def layer(self) -> Layer:
        return projects.layer_named(self.project, self.user.username)

    def readable_layer(self, name: str) -> Layer:
        """Annotators read their own layer; reviewers read all."""
        if name == self.user.username:
            return self.layer
        self.require(Role.ADJUDICATOR)
        try:
            return self.project.layers.get(name=name)
        except Layer.DoesNotExist:
            raise Http404 from None

    def may_write(self, layer: Layer) -> bool:
        return self.reviews if layer.is_final else layer.name == self.user.username

    def blind_assignments(self) -> QuerySet[Assignment]:
        """On these sentences, show this person nobody else's decisions, the final layer's included.

        Use it as `exclude(sentence__in=member.blind_assignments().values("sentence"))`. Reviewers are
        blind only to the sentences that they annotate themselves.
        """
        blind = Assignment.objects.blind(self.project)
        if self.reviews:  # Not a join, for which SQLite would read all of a round's assignments.
            return blind.filter(layer__in=self.project.layers.filter(name=self.user.username))
        return blind

    def sight_of(self, sentence_id: int) -> Sight:
        rounds = self.blind_assignments().filter(sentence=sentence_id).values_list("round__aids", flat=True)
        return Sight(blind=bool(rounds), aids=all(rounds))

    def is_blind_to(self, sentence_id: int) -> bool:
        return self.sight_of(sentence_id).blind
