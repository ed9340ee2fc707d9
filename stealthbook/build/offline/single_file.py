"""The single file: each page's content, the styles and the calculator, in one HTML document."""

import base64
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from html import unescape
from pathlib import Path

from markupsafe import Markup

from stealthbook.build.destinations import file_names
from stealthbook.build.offline.rendering import render
from stealthbook.build.product import Product
from stealthbook.project import project_root

_TITLE = re.compile(r"<title>(.*?)(?: - Stealthbook)?</title>", re.DOTALL)
_ARTICLE = re.compile(r'<article class="md-content__inner.*</article>', re.DOTALL)
_STYLE_SHEET = re.compile(r'<link rel="stylesheet" href="(.*?)">')
_PIECE_END = re.compile(r'(?<=\n)|(?<=\\n)|(?<=href=")|(?<=href=\\")|(?<=index\.html)')
"""After a line, and on each side of a link's page: in HTML, and in the JSON of its previews."""
_MAINTAINERS_PAGES = "manual/"


@dataclass(frozen=True)
class _Page:
    title: str
    article: str


def write_single_file(site: Path, product: Product, file: Path) -> None:
    pages = _read_pages(site, product.games)
    assets, sources = site / "assets", project_root() / "docs/assets"
    sheets = [*_style_sheets(site, product.games[0]), sources / "css/single-file.css"]
    texts = _page_parts(pages)
    texts["styles"] = "\n".join(sheet.read_text("utf-8") for sheet in sheets)
    parts = product.parts.with_texts(texts).packed()
    scripts = [
        *(script.decode() for script in parts.files().values()),
        f'{parts.listing()} const SITE_PATH = "";',
        product.scripts.single_file,
    ]
    document = render(
        "single-file",
        titles={name: page.title for name, page in pages.items()},
        logo=base64.b64encode((assets / "images/logo.svg").read_bytes()).decode(),
        scripts=[Markup(script.replace("</script", r"<\/script")) for script in scripts],
    )
    file.write_bytes(document.encode())


def _page_parts(pages: dict[str, _Page]) -> dict[str, str]:
    """The pages as one part for each top folder, since a game's pages pack tighter together."""
    folders: dict[str, dict[str, str]] = {}
    for name, page in pages.items():
        folders.setdefault(f"pages-{name.partition('/')[0]}", {})[name] = page.article
    return {part: _without_repeats(articles) for part, articles in folders.items()}


def _without_repeats(articles: dict[str, str]) -> str:
    """JSON of each article as a list of pieces, with a number in place of a repeated piece.

    The number is that piece's place among the distinct ones. A rule's preview stands in many pages,
    and gzip finds no repeat more than 32 kB back.
    """
    numbers: dict[str, int] = {}
    listed: dict[str, list[str | int]] = {name: [] for name in articles}
    for name, article in articles.items():
        for piece in _PIECE_END.split(article):
            listed[name].append(numbers.get(piece, piece))
            numbers.setdefault(piece, len(numbers))
    # Pairs, since JavaScript would put an object's keys in another order if one were a number.
    return json.dumps([*listed.items()], ensure_ascii=False, separators=(",", ":"))


def _style_sheets(site: Path, game: str) -> list[Path]:
    """The style sheets of a calculator's page, which has every other page's too."""
    page = site / game / "calculator/index.html"
    return [page.parent / href for href in _STYLE_SHEET.findall(page.read_text("utf-8"))]


def _read_pages(site: Path, games: Sequence[str]) -> dict[str, _Page]:
    """The site's pages by folder: the home page, the games, then the rest.

    A folder is what `page=` names in a link.
    """
    first = (name for game in games for name in (game, f"{game}/calculator"))
    rest = (
        name.removesuffix("/index.html")
        for name in file_names(site)
        if name.endswith("/index.html") and not name.startswith(_MAINTAINERS_PAGES)
    )
    return {name: _read_page(site / name) for name in dict.fromkeys(("", *first, *rest))}


def _read_page(folder: Path) -> _Page:
    html = (folder / "index.html").read_text("utf-8")
    return _Page(unescape(_TITLE.findall(html)[0]), _ARTICLE.findall(html)[0])
