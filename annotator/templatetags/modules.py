"""Loading ES modules with no bundler.

Left alone, a browser learns of each level of imports only once it has fetched the level above. These tags
name every module in the page itself, so that it asks for them all at once.
"""

import posixpath
import re
from functools import cache

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join

register = template.Library()

# Not `import("…")`, which is for what can come later.
_STATIC_IMPORT = re.compile(r'^(?:import|.* from) "(\.[^"]+)";$', re.MULTILINE)


@register.simple_tag
@cache
def module(path: str) -> str:
    """Run a module, such as "js/editor/main.js"."""
    script = format_html('<script type="module" src="{}"></script>', static(path))
    return script + _links("modulepreload", with_imports(path)[1:])


@register.simple_tag
@cache
def prefetch(*paths: str) -> str:
    """Put these files, and what they import, in the cache while the browser is idle."""
    return _links("prefetch", with_imports(*paths))


def with_imports(*paths: str) -> list[str]:
    """These static files, then all that they import, the nearest first."""
    found = list(paths)
    for path in found:
        source = (settings.ASSETS / "static" / path).read_text(encoding="utf-8")
        for relative in _STATIC_IMPORT.findall(source):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(path), relative))
            if imported not in found:
                found.append(imported)
    return found


def _links(relation: str, paths: list[str]) -> str:
    return format_html_join("", '<link rel="{}" href="{}">', ((relation, static(path)) for path in paths))
