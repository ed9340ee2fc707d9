"""Mark each number on a page with its name, so that a script can put a table's in its place.

A mark travels through Markdown and the templates as three private characters around its name and
its words. The last step of rendering makes an element of it.
"""

import re
from collections.abc import Callable

from calculators.rules.numbers import numbers_of
from calculators.rules.quoting import requoted
from calculators.rules.ruleset import Ruleset

Marker = Callable[[str, str], str]
"""Given a mark's name and its words."""

_OPENING = re.compile('\ue000([^\ue000-\ue002"<>]*)\ue001')
_CLOSING = "\ue002"
_PERCENTAGE = re.compile(f"{_OPENING.pattern}([^\ue000{_CLOSING}]*){_CLOSING}%")
_TAG = re.compile(r"(<script.*?</script>|<[^<>]*>)", re.DOTALL)


def marked(name: str, words: str) -> str:
    """The words, wrapped in a mark of this name. Several names are parted by spaces."""
    return f"\ue000{name}\ue001{words}{_CLOSING}"


def left_unmarked(_: str, words: str) -> str:
    return words


def unmarked(text: str) -> str:
    return _OPENING.sub("", text).replace(_CLOSING, "")


def marks_in(text: str) -> list[str]:
    """The names of a text's marks."""
    return [name for names in _OPENING.findall(text) for name in names.split()]


def as_quotes(text: str) -> str:
    """The text with each marked number written as `[[=name]]` again."""
    return re.sub(f"{_OPENING.pattern}[^{_CLOSING}]*{_CLOSING}", r"[[=\1]]", text)


def with_marks(ruleset: Ruleset) -> Ruleset:
    """A copy whose texts have each quoted number marked. Titles also name pages, and have none."""
    words = {name: marked(name, text) for name, text in numbers_of(ruleset).quotable.items()}
    quotes = (*ruleset.number_uses.quotes, *ruleset.number_uses.page_quotes)
    return requoted(ruleset, (quote for quote in quotes if quote.path[-1] != "title"), words)


def as_elements(html: str) -> str:
    """The HTML with its marks as elements. An attribute keeps only the words."""
    pieces = _TAG.split(html)
    pieces[::2] = map(_spans, pieces[::2])
    pieces[1::2] = map(unmarked, pieces[1::2])
    return "".join(pieces)


def _spans(text: str) -> str:
    text = _PERCENTAGE.sub(r'<span data-number="\1" data-unit="%">\2%</span>', text)
    return _OPENING.sub(r'<span data-number="\1">', text).replace(_CLOSING, "</span>")
