"""One style sheet for the site: what its pages use of Material's, then ours."""

import re
from collections.abc import Sequence
from pathlib import Path

# Material's sheet is minified, and nests nothing but at-rules.
_RULE = re.compile(r"(?<![^{}])([^{}@]+)(\{[^{}]*\})")
_SELECTOR = re.compile(r"(?:[^,(]|\((?:[^()]|\([^()]*\))*\))+")
_BRACKETED = re.compile(r"\[.*?\]|\((?:[^()]|\([^()]*\))*\)")
_EMPTY_AT_RULE = re.compile(r"@[^{}]+\{\}")
_ICON = re.compile(r'(--[\w-]+):url\("[^"]*"\);?')
_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)


def join_styles(site: Path, sheets: Sequence[str]) -> None:
    """Joins style sheets into `assets/site.css`.

    Call this once the pages are written. `sheets` are paths in `site`.
    """
    [material] = site.glob("assets/stylesheets/main.*.css")
    # Material's script, which is left out, would set this class.
    theme = material.read_text("utf-8").replace(".focus-visible", ":focus-visible")
    ours = [(site / sheet).read_text("utf-8") for sheet in sheets]
    css = _COMMENT.sub("", "\n".join([_without_unused_rules(_classes_in(site), theme), *ours]))
    css = _ICON.sub(lambda icon: icon[0] if f"var({icon[1]})" in css else "", css)
    (site / "assets/site.css").write_bytes(css.encode())


def _classes_in(site: Path) -> set[str]:
    pages = (page.read_text("utf-8") for page in site.rglob("*.html"))
    lists = {class_list for page in pages for class_list in re.findall(r'class="([^"]*)"', page)}
    return {name for class_list in lists for name in class_list.split()}


def _without_unused_rules(classes: set[str], css: str) -> str:
    def can_match(selector: str) -> bool:
        return classes.issuperset(re.findall(r"\.([a-z][\w-]*)", _BRACKETED.sub("", selector)))

    def kept(rule: re.Match[str]) -> str:
        selectors = ",".join(filter(can_match, _SELECTOR.findall(rule[1])))
        return selectors + rule[2] if selectors else ""

    return _EMPTY_AT_RULE.sub("", _RULE.sub(kept, css))
