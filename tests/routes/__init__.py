from django.urls import URLResolver, get_resolver


def all_routes(resolver=None, prefix="", converters=None):
    for entry in (resolver or get_resolver()).url_patterns:
        known = {**(converters or {}), **entry.pattern.converters}
        if isinstance(entry, URLResolver):
            yield from all_routes(entry, prefix + (f"{entry.namespace}:" if entry.namespace else ""), known)
        else:
            yield prefix + entry.name, known, entry.callback


def methods_of(view):
    if not hasattr(view, "cls"):
        return {"GET"}
    return {
        method.upper() for method in ("get", "post", "put", "patch", "delete") if hasattr(view.cls, method)
    }
