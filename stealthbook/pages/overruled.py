"""Mark the words that a table's change would make false, so that a script can strike them out."""

import re
from collections.abc import Mapping, Sequence

from markupsafe import Markup

GAP = " … "
"""In a phrase, it stands for whatever lies between two of its parts."""

_TAG = re.compile("(<[^<>]*>|\ue000[^\ue001]*\ue001|\ue002)")
"""An element's tag, or an end of one of `house_marks`."""


def with_overruled_marks(html: Markup, overruled: Mapping[str, Sequence[str]]) -> Markup:
    """The HTML with each of a guide's `overruled` phrases wrapped in marks."""
    text = str(html)
    plain = _TAG.sub("", text)
    for key, phrases in overruled.items():
        # As a table names them: `ruling.ties=observer,higher-modifier`, or `rating,search-bonus`.
        cause = f"ruling.{key}" if "=" in key else key
        for phrase in phrases:
            if found := re.search(_pattern(phrase), plain):
                text = _wrapped(text, *found.span(), cause)
    return Markup(text)


def _pattern(phrase: str) -> str:
    parts = (r"\s+".join(map(re.escape, part.split())) for part in phrase.split(GAP))
    return "(?s)" + ".*?".join(parts)


def _wrapped(html: str, start: int, end: int, cause: str) -> str:
    """Wraps a span of the plain text. Each run between two tags gets its own mark, so all nest."""
    opening = Markup('<span data-overruled-by="{}">').format(cause)
    pieces, offset = _TAG.split(html), 0
    for place in range(0, len(pieces), 2):
        run = pieces[place]
        first, last = max(start - offset, 0), min(end - offset, len(run))
        if first < last:
            pieces[place] = f"{run[:first]}{opening}{run[first:last]}</span>{run[last:]}"
        offset += len(run)
    return "".join(pieces)
