from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, JsonResponse

Handler = Callable[[HttpRequest], HttpResponse]


def refuse_nul(respond: Handler) -> Handler:
    """Names in an address go into queries, where PostgreSQL's driver fails on a NUL character."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if "%00" in request.get_full_path():
            return JsonResponse({"detail": "The address has a NUL character."}, status=400)
        return respond(request)

    return middleware
