def intercept(page, pattern, handler):
    """`page.route` for a page that is already open, where Chromium may let the first requests through."""
    page.route(pattern, handler)
    page.route("**/probe", lambda route: route.fulfill(status=204))
    assert any(page.evaluate("fetch('/probe').then((answer) => answer.status)") == 204 for _ in range(50))
