"""Links to rules. Templates write them as `#rule-id`, whichever page the rule is on."""

import posixpath
import re
from collections.abc import Callable, Iterator

from markupsafe import Markup

_TO_RULE = re.compile(r'(<a (?:class="[\w -]+" )?href=")#([a-z0-9-]+)"')
_TO_TERM = re.compile(r'<a class="sb-term[\w -]*" href="#([a-z0-9-]+)"')


def relative(target: str, page: str) -> str:
    """The address of `target` from `page`, or nothing if they are one page.

    Both are paths from the site's root.
    """
    return "" if target == page else posixpath.relpath(f"/{target}", posixpath.dirname(f"/{page}"))


def pointed(html: str, address_of: Callable[[str], str]) -> Markup:
    """The HTML with each link led to the page that `address_of` gives for its rule."""
    return Markup(_TO_RULE.sub(lambda link: f'{link[1]}{address_of(link[2])}#{link[2]}"', html))


def terms_in(html: str) -> Iterator[str]:
    """The ids of the rules that this HTML links as terms. Call it before `pointed`."""
    return (link[1] for link in _TO_TERM.finditer(html))
