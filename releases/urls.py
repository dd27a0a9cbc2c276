from django.urls import path
from django.utils.translation import gettext_lazy as _

from annotator.models import Role
from annotator.pages import MANAGE, MORE, TABS, Tab, plain_page, project_page
from releases.views import with_releases

TABS += [
    Tab("statistics", _("Statistics"), Role.ADJUDICATOR, 70, menu=MORE),
    Tab("releases", _("Releases"), Role.ADJUDICATOR, 80, menu=MORE),
    Tab("tools", _("Tools"), Role.ADJUDICATOR, 140, menu=MANAGE),
]

statistics = project_page(Role.ADJUDICATOR, "releases/statistics.html")(with_releases)
differences = project_page(Role.ADJUDICATOR, "releases/differences.html", tab="releases")(with_releases)
urlpatterns = [
    path("statistics/", statistics, name="statistics"),
    path("releases/", plain_page(Role.ADJUDICATOR, "releases/releases.html"), name="releases"),
    path("releases/differences/", differences, name="release-differences"),
    path("tools/", plain_page(Role.ADJUDICATOR, "releases/tools.html"), name="tools"),
]
