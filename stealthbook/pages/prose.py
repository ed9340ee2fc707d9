"""A ruleset's Markdown as HTML. Whoever wrote it, it cannot become markup or load anything."""

import re
from typing import Any

from markdown_it import MarkdownIt
from markupsafe import Markup

from calculators.rules.ruleset import Ruleset
from stealthbook.loading.prose import REFERENCE

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
_SENTENCE_END = re.compile(r"[.!?](?= [A-Z])")
_SHORTEST_OPENING = 60
_TERM = '<a class="sb-term" href="'


def is_web_address(address: str) -> bool:
    return address.lower().startswith(("https://", "http://"))


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return is_web_address(url) or url.startswith("#")


def _link(renderer: Any, tokens: Any, place: int, *_: object) -> str:
    address = tokens[place].attrs["href"]
    return str(
        Markup(_TERM + '{}">' if address.startswith("#") else '<a href="{}">').format(address)
    )


_markdown = _Markdown("commonmark", {"html": False}).enable("table").disable("image")
_markdown.add_render_rule("link_open", _link)
# The page's own headings are its outline.
_markdown.add_render_rule("heading_open", lambda *_: "<p><strong>")
_markdown.add_render_rule("heading_close", lambda *_: "</strong></p>\n")
_markdown.add_render_rule("table_open", lambda *_: '<table class="sb-table">\n')


def as_html(ruleset: Ruleset, markdown: str) -> Markup:
    """Markdown as HTML, with each `[[rule-id]]` as a link to that rule."""

    def link(match: re.Match[str]) -> str:
        _, name, words = match.groups()
        words = words or _PUNCTUATION.sub(r"\\\g<0>", ruleset.rules[name].title)
        return f"[{words}](#{name})"

    return Markup(_markdown.render(REFERENCE.sub(link, markdown)))


def unwrapped(html: Markup) -> Markup:
    """A lone paragraph without its tags."""
    inside = re.fullmatch(r"<p>((?:(?!</p>).)*)</p>\s*", html, re.DOTALL)
    return Markup(inside[1]) if inside else html


def mentioned(markdown: str) -> list[str]:
    """The ids of the rules that it links to."""
    return [match[2] for match in REFERENCE.finditer(markdown)]


def opening(html: Markup) -> str:
    """Its first sentence, or as many as it takes to say something."""
    paragraph = Markup(str(html).partition("</p>")[0]).striptags()
    end = _SENTENCE_END.search(paragraph, _SHORTEST_OPENING)
    return paragraph[: end.end()] if end else re.sub(":$", "…", paragraph)
