"""Walks every route as a stranger, as an outsider and as each role."""

import importlib
import pkgutil
import uuid

import pytest
from django.test import Client
from django.urls import reverse
from django.urls.converters import IntConverter, UUIDConverter

from annotator.models import Project
from tests import routes
from tests.routes import all_routes, methods_of
from tests.support.corpora import cupt

ROLES = ["annotator", "adjudicator", "admin"]
PUBLIC = {"health", "sign-in", "sign-in-link", "set-language"}
EXPECTED = {
    name: methods
    for module in pkgutil.iter_modules(routes.__path__)
    for name, methods in getattr(
        importlib.import_module(f"{routes.__name__}.{module.name}"), "ROUTES", {}
    ).items()
}


def url_of(name, converters, team, person):
    known = {"project": team.project.name, "layer": person, "sentence": team.sentences[0]}
    made_up = {IntConverter: 987654, UUIDConverter: uuid.uuid4()}
    return reverse(
        name, kwargs={key: known.get(key) or made_up.get(type(kind), "x") for key, kind in converters.items()}
    )


ROUTES = list(all_routes())


def test_every_project_route_has_its_roles_listed():
    found = {name: methods_of(view) for name, converters, view in ROUTES if "project" in converters}
    assert found == {name: set(methods) for name, methods in EXPECTED.items()}
    assert len({name for name, _, _ in ROUTES}) == len(ROUTES)


def test_strangers_are_sent_to_sign_in(team):
    team.load(cupt("one two"))
    for name, converters, view in ROUTES:
        for method in methods_of(view) if name not in PUBLIC else ():
            response = Client().generic(method, url_of(name, converters, team, "a"))
            assert response.status_code == 401 or response.url.startswith("/sign-in/?next="), (name, method)


@pytest.mark.parametrize(
    ("person", "role"), [("outsider", None), *zip(["a", "judge", "leader"], ROLES, strict=True)]
)
def test_routes_are_scoped_to_the_project_and_role(team, person, role):
    team.load(cupt("one[1:VID] two[1]"))
    wrong = []
    for name, converters, _ in ROUTES:
        for method, least in EXPECTED.get(name, {}).items():
            url = url_of(name, converters, team, person)
            status = getattr(team, person).client.generic(method, url, "{}", "application/json").status_code
            Project.objects.update(deleted=False)
            if role is None:
                right = status == 404
            elif ROLES.index(role) < ROLES.index(least):
                right = status == 403
            else:
                right = status < 500 and status not in (401, 403, 405)
            if not right:
                wrong.append((name, method, status))
    assert wrong == []


@pytest.mark.parametrize("path", ["/api/projects/a%00b/", "/projects/sample/annotate/?layer=a%00b"])
def test_a_nul_in_an_address_is_a_bad_request(team, path):
    assert team.judge.client.get(path).status_code == 400
