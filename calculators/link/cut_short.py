"""Refuses a link that a chat app has shortened. What is left of it would give other odds."""

import re

from calculators.errors import LinkError

_TRAILING_PUNCTUATION = " \t\r\n,;:!?)]>*'\"”’"
"""What a sentence may put after the link."""
_ELLIPSIS = re.compile(r"(?:…\.*|\.\.\.)$")
_ENCODED_ELLIPSIS = re.compile(r"%(?:25){0,3}E2%(?:25){0,3}80%(?:25){0,3}A6\.?$", re.IGNORECASE)
_FREE_TEXT = re.compile(r"(?:^|[#?.;])(?:name|label|note)=", re.IGNORECASE)


def refuse_cut_short(link: str) -> None:
    """Raise if `link` ends in “…” or “...”. Our own links encode those, where a name ends so."""
    link = link.rstrip(_TRAILING_PUNCTUATION)
    ending = link[-40:]
    ends_in_text = _FREE_TEXT.search(link.rpartition("&")[2])
    if _ELLIPSIS.search(ending) or (_ENCODED_ELLIPSIS.search(ending) and not ends_in_text):
        raise LinkError("This link was cut short: it ends in “…”. Ask for the whole of it.")
