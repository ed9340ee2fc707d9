"""A fragment as a mapping of keys to the text typed there, good or bad."""

import re
from urllib.parse import unquote, unquote_plus, urlencode

from calculators.errors import TooLargeError

VERSION = "1"
MAX_LINK_BYTES = 65_536
NO_VALUE = "(no value)"
"""The text of a key that came without its `=`. No field accepts it."""

Texts = dict[str, str]

_PUNCTUATION = ".,;:!?)]>*'\"”’…"
_TRACKING = re.compile(r"[?&](?:utm_[a-z]+|fbclid|gclid)=[^&]*")
_ENCODED_EQUALS = re.compile("%(?:25)*3D", re.IGNORECASE)
_ENCODED_AMPERSAND = re.compile(r"%26(?=[\w.]+=)")


def _within_limit(fragment: str) -> str:
    if len(fragment.encode(errors="replace")) > MAX_LINK_BYTES:
        raise TooLargeError(f"A link may be {MAX_LINK_BYTES // 1024} kB at most; this is longer.")
    return fragment


def unwrapped(text: str) -> str:
    """The text on one line, since mail breaks a long link over several."""
    return "".join(map(str.strip, text.split("\n")))


def split(fragment: str) -> Texts:
    """A fragment's texts, by key.

    A key given twice keeps its last value. One word alone is an anchor, with no keys.
    """
    text = _within_limit(unwrapped(fragment).removeprefix("#"))
    pieces = _pieces(_TRACKING.sub("", f"&{text}")[1:])
    if not _is_prose(pieces[-1]):
        # Drop the punctuation of the sentence that the link was pasted from.
        pieces[-1] = pieces[-1].rstrip(_PUNCTUATION)
    if len(pieces) == 1 and "=" not in pieces[0]:
        return {}
    texts: Texts = {}
    for key, equals, value in (piece.partition("=") for piece in pieces if piece.strip()):
        key = unquote_plus(key).strip().lower()
        # A repeated key moves to the end, so that the last of `stealth` and `s1.stealth` wins too.
        texts.pop(key, None)
        texts[key] = unquote_plus(value) if equals else NO_VALUE
    # The single-file copy's router owns this key.
    texts.pop("page", None)
    return texts


def _pieces(text: str, depth: int = 3) -> list[str]:
    """Each `key=value`, however its `=` and `&` were escaped on the way."""
    found = re.split("&(?:amp;)*", _ENCODED_AMPERSAND.sub("&", text))
    pieces: list[str] = []
    for piece in found:
        if "=" in piece:
            # Some apps encode all but the first `=`. Our own links have more than one piece.
            is_encoded = len(found) == 1 and "%26" in piece and not _is_prose(piece)
        else:
            is_encoded = bool(_ENCODED_EQUALS.search(piece))
        pieces += _pieces(unquote(piece), depth - 1) if is_encoded and depth else [piece]
    return pieces


def _is_prose(piece: str) -> bool:
    """Whether a piece of a link sets a name or a label, which may hold any character."""
    return piece.partition("=")[0].strip().lower().rpartition(".")[2] in ("name", "label")


def join(texts: Texts) -> str:
    fragment = urlencode(texts, safe=",;", errors="replace")
    # Final punctuation is escaped, or `split` would take it for the end of a sentence.
    return _within_limit(re.sub("[.,;]$", lambda end: f"%{ord(end[0]):X}", fragment))
