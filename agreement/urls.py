from django.urls import path
from django.utils.translation import gettext_lazy as _

from agreement import queue, views
from annotator.models import Role
from annotator.pages import MORE, TABS, Tab, plain_page

TABS += [
    Tab("adjudicate", _("Adjudicate"), Role.ADJUDICATOR, 40, count=queue.waiting_sentences),
    Tab("agreement", _("Agreement"), Role.ADJUDICATOR, 50),
    Tab("results", _("My results"), Role.ANNOTATOR, 55, menu=MORE),
]

urlpatterns = [
    path("adjudicate/", views.adjudicate, name="adjudicate"),
    path("agreement/", plain_page(Role.ADJUDICATOR, "agreement/agreement.html"), name="agreement"),
    path(
        "agreement/sentences/",
        plain_page(Role.ADJUDICATOR, "agreement/sentences.html", tab="agreement"),
        name="agreement-sentences",
    ),
    path("results/", plain_page(Role.ANNOTATOR, "agreement/results.html"), name="results"),
]
