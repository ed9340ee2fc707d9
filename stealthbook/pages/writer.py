"""Which pages there are, and in what order."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup

from calculators.link.pasted import TABLE_PAGE
from calculators.page import initial_html
from calculators.page.rendering import environment, strict_environment
from calculators.wording import listed, percent, signed
from stealthbook.loading import Library
from stealthbook.pages import across, chances, examples, house, links, prose, quick, tasks, trying
from stealthbook.pages.game import Game
from stealthbook.pages.handout import for_handout
from stealthbook.pages.house_marks import as_elements
from stealthbook.pages.page import Page, page
from stealthbook.pages.software import Software
from stealthbook.project import project_root

Previews = dict[str, dict[str, str]]
"""Rules as HTML, by the address of their page and their id."""


def write_pages(library: Library, software: Sequence[Software] = ()) -> list[Page]:
    """Every generated page, in the order of the navigation."""
    return _Writer(library).pages(software)


def _environment() -> Environment:
    templates = project_root() / "templates"
    jinja = strict_environment(FileSystemLoader([templates / "pages", templates / "calculator"]))
    jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    jinja.tests.update(web_address=prose.is_web_address)
    jinja.filters.update(
        all_listed=lambda words: listed(words, most=len(words)),
        unwrapped=prose.unwrapped,
        percent=percent,
        signed=signed,
        pointed_to=lambda html, address: links.pointed(html, lambda _: address),
        in_calculator=examples.in_calculator,
        for_handout=for_handout,
        as_example=trying.as_example,
        on_the_totals=trying.on_the_totals,
    )
    jinja.globals.update(
        quick=quick,
        term_anchor=across.term_anchor,
        chances=chances,
        house=house,
        contest_tables=tasks.contest_tables,
        stated_answer=examples.stated_answer,
    )
    return jinja


class _Writer:
    def __init__(self, library: Library) -> None:
        self.games = [Game(library, name) for name in library.rulesets]
        self.marked_games = [Game(library, name, is_marked=True) for name in library.rulesets]
        """For a game's own pages, which show a table's numbers."""
        self.templates = _environment()
        self.calculator_templates = FileSystemLoader(project_root() / "templates/calculator")
        self.preview = cache(self._preview)

    def pages(self, software: Sequence[Software]) -> list[Page]:
        return [
            page("index.md", "Stealth rules and odds", ("Home",), self._render("home")),
            *(page for game in self.marked_games for page in self._game_pages(game)),
            self._compare(),
            self._glossary(),
            self._licences(software),
        ]

    def _render(self, template: str, **context: object) -> str:
        found = self.templates.get_template(f"{template}.html.jinja")
        return as_elements(found.render(context, games=self.games))

    def _preview(self, game: Game, rule: str) -> str:
        return self._render("preview", game=game, name=rule)

    def _previews(
        self, game: Game, rules: Iterable[str], address_of: Callable[[str], str]
    ) -> Previews:
        previews: Previews = {}
        for rule in (rule_id for rule_id in rules if rule_id in game.rules and address_of(rule_id)):
            html = links.pointed(self.preview(game, rule), address_of)
            previews.setdefault(address_of(rule), {})[rule] = html
        return previews

    def _previews_by_way_of(self, front_page: str, game: Game, rules: Iterable[str]) -> Previews:
        return self._previews(game, rules, lambda _: front_page)

    def _game_pages(self, game: Game) -> Iterator[Page]:
        title = game.ruleset.title
        yield self._rules_page(game, "", title, (title, "Rules"), self._render("front", game=game))
        yield self._calculator(game)
        yield self._editor(game)
        for topic in game.topics:
            html = self._render("topic", game=game, topic=topic)
            yield self._rules_page(game, f"{topic.id}/", f"{topic.title} - {title}", (), html)
        html = self._render("all", game=game)
        yield self._rules_page(game, "all/", f"All the rules - {title}", (), html)

    def _rules_page(
        self, game: Game, folder: str, title: str, nav: tuple[str, ...], html: str
    ) -> Page:
        path = f"{game.ruleset.id}/{folder}index"

        @cache
        def address_of(rule: str) -> str:
            is_here = rule not in game.rules or folder == "all/"
            return "" if is_here else links.relative(game.page_of(rule), f"{path}.html")

        previews = self._previews(game, links.terms_in(html), address_of)
        html = f"{links.pointed(html, address_of)}{self._render('previews', previews=previews)}"
        html = self._house_bar(game, folder) + html
        return page(f"{path}.md", title, nav, html, game=_header_of(game))

    def _calculator(self, game: Game) -> Page:
        ruleset = game.book
        calculator = initial_html(ruleset, self.calculator_templates)
        previews = self._previews_by_way_of("../index.html", game, game.rules)
        return page(
            f"{ruleset.id}/calculator/index.md",
            f"{ruleset.title} calculator",
            (ruleset.title, "Calculator"),
            self._house_bar(game, "calculator/")
            + self._render(
                "calculator", game=game, calculator=Markup(calculator), previews=previews
            ),
            calculator=ruleset.id,
            game=_header_of(game),
            hide=["navigation", "toc"],
        )

    def _editor(self, game: Game) -> Page:
        template = environment(self.calculator_templates).get_template("house/page.html.jinja")
        editor = template.render(ruleset=game.book, guide=house.editor_guide(game))
        return page(
            f"{game.book.id}/{TABLE_PAGE}/index.md",
            f"Our table - {game.book.title}",
            (),
            self._house_bar(game, f"{TABLE_PAGE}/") + editor,
            calculator=game.book.id,
            script="house",
            game=_header_of(game),
            hide=["navigation", "toc"],
        )

    def _house_bar(self, game: Game, folder: str) -> str:
        editor = f"{'../' if folder else ''}{TABLE_PAGE}/index.html"
        return self._render("house-bar", game=game, editor=editor)

    def _all_games_page(
        self, name: str, title: str, rows: dict[str, list[across.GameAnswer]]
    ) -> Page:
        previews: Previews = {}
        for game in self.games:
            rules = (entry.rule for row in rows.values() for entry in row if entry.game is game)
            previews |= self._previews_by_way_of(f"../{game.front_page}", game, rules)
        html = self._render(name, rows=rows, previews=previews)
        return page(f"{name}/index.md", title, (title,), html)

    def _compare(self) -> Page:
        return self._all_games_page("compare", "Compare the games", across.comparison(self.games))

    def _glossary(self) -> Page:
        return self._all_games_page("glossary", "Glossary", across.glossary(self.games))

    def _licences(self, software: Sequence[Software]) -> Page:
        ogl = (project_root() / "templates/pages/OGL-1.0a.txt").read_text(encoding="utf-8")
        section_15 = across.section_15(self.games)
        clauses = ogl.strip().split("\n\n")
        html = self._render("licences", ogl=clauses, section_15=section_15, software=software)
        return page("licences/index.md", "Licences and notices", (), html)


def _header_of(game: Game) -> dict[str, str]:
    """A game's id and title, for the header."""
    return {"id": game.ruleset.id, "title": game.ruleset.title}
