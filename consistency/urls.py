from django.urls import path
from django.utils.translation import gettext_lazy as _

from annotator.models import Role
from annotator.pages import TABS, Tab
from consistency import queue, views

TABS += [Tab("review", _("Review"), Role.ADJUDICATOR, 30, count=queue.open_count)]

urlpatterns = [path("review/", views.review, name="review")]
