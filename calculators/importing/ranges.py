"""The range that belongs to a sense: the distance in its own phrase, and no other number."""

import re

Span = tuple[int, int]

DISTANCE = re.compile(
    r"(?<![\d+-])(?<!\dd)(?<!\bd)(?P<number>\d{1,6}(?:[.,]\d{1,2})?)(?!\d|d\d|/\w)[ -]?"
    r"(?:(?P<ft>(?:ft|feet|foot)\b|')|(?P<m>m|met(?:er|re)s?)\b|(?P<squares>sq|squares?)\b"
    r"|(?P<miles>mi|miles?)\b)?"
)
FILLER = re.compile(
    r"\b(?:a|and|or|plus|ex|su|sp|yes|none|normal|range|radius|this|that|out|up|to|of|with|within"
    r"|vision)\b|[\W_]"
)
"""What may stand beside a sense and its range without saying anything more."""
ASIDE = re.compile(r"\((?!\d)[^()]*\)")
# The games' own metric editions make a five-foot square a metre and a half.
_FEET = {"m": 5 / 1.5, "squares": 5, "miles": 5280}
_ANOTHER_MEASURE = re.compile(r"\W*(?:speed|reach|move|movement|fly|swim|climb|burrow)\b")


def range_of(text: str, sense: Span, senses: list[Span], used: list[Span]) -> re.Match[str] | None:
    """The distance next to a sense: after it, unless the list is written `60 ft. darkvision`.

    `used` has the words and distances of the text that are already understood.
    """
    start, end = sense
    since = max((other for _, other in senses if other <= start), default=0)
    until = min((other for other, _ in senses if other >= end), default=len(text))
    rest = blanked(text, used)
    before = DISTANCE.search(rest, since, start)
    if before and not (
        _is_only_filler(rest[since : before.start()])
        and _is_only_filler(rest[before.end() : start])
    ):
        before = None
    after = DISTANCE.search(rest, end, until)
    if after and not (_is_only_filler(rest[end : after.start()]) and _ends_a_range(after, until)):
        after = None
    return before or after


def in_unit(distance: re.Match[str], unit: str) -> int:
    number = float(distance["number"].replace(",", "."))
    return round(number * (_FEET.get(str(distance.lastgroup), 1) if unit == "ft" else 1))


def blanked(text: str, spans: list[Span]) -> str:
    """The text with spaces in place of the spans, so that positions in it stay."""
    for start, end in spans:
        text = text[:start] + " " * (end - start) + text[end:]
    return text


def _is_only_filler(words: str) -> bool:
    return not FILLER.sub("", ASIDE.sub("", words))


def _ends_a_range(distance: re.Match[str], until: int) -> bool:
    """Whether the number is not something else's, as in `30 hp` or `30 ft. speed`."""
    following = distance.string[distance.end() : until]
    if distance.lastgroup == "number":
        return _is_only_filler(following) or bool(
            re.match(r"\s*(?:in|while|when|only)\b", following)
        )
    return not (_ANOTHER_MEASURE.match(following) and not re.search(r"\d", following))
