from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.urls import include, path
from django.views.decorators.cache import cache_page
from django.views.decorators.gzip import gzip_page
from django.views.i18n import JavaScriptCatalog, set_language

from annotator.urls import site_urls

# Pages ask for the catalogue under a URL that changes with its contents, as they do for static files.
catalogue = cache_page(settings.WHITENOISE_MAX_AGE)(gzip_page(JavaScriptCatalog.as_view()))

urlpatterns = [
    *site_urls,
    path("language/", login_not_required(set_language), name="set-language"),
    path("translations.js", catalogue, name="translations"),
    path("api/", include("api.urls")),
    *(path("projects/<str:project>/", include(f"{app}.urls")) for app in settings.PROJECT_APPS),
]
