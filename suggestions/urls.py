from django.urls import path
from django.utils.translation import gettext_lazy as _

from annotator.models import Role
from annotator.pages import MANAGE, TABS, Tab, plain_page, project_page
from releases.views import with_releases

TABS += [
    Tab("suggestions", _("Suggestions"), Role.ADMIN, 134, menu=MANAGE),
    Tab("benchmark", _("Benchmark"), Role.ADMIN, 135, menu=MANAGE),
]

benchmark = project_page(Role.ADMIN, "suggestions/benchmark.html")(with_releases)
urlpatterns = [
    path("suggestions/", plain_page(Role.ADMIN, "suggestions/suggestions.html"), name="suggestions"),
    path("benchmark/", benchmark, name="benchmark"),
]
