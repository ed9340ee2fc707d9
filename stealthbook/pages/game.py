"""One ruleset, arranged as its pages show it."""

from collections import defaultdict
from functools import cached_property

from markupsafe import Markup, escape

from calculators.house.controls import changeables
from calculators.rules.effects import Limit, Prohibition
from calculators.rules.guide import Passage
from calculators.rules.ruleset import Rule
from stealthbook.loading import Library
from stealthbook.pages import prose
from stealthbook.pages.diagrams import Drawing, drawings
from stealthbook.pages.differences import Revision, revisions
from stealthbook.pages.house_marks import left_unmarked, marked, with_marks
from stealthbook.pages.overruled import with_overruled_marks
from stealthbook.pages.tables import Row, Tables
from stealthbook.pages.topics import TopicPage, topic_pages
from stealthbook.pages.trying import first_to_show


class Game:
    def __init__(self, library: Library, name: str, *, is_marked: bool = False) -> None:
        """If it `is_marked`, its texts hold the marks of `house_marks`."""
        self._library, self._is_marked = library, is_marked
        self.book = library.loaded[name].ruleset
        self.ruleset = with_marks(self.book) if is_marked else self.book
        self.rules, self.guide = self.ruleset.rules, self.ruleset.guide
        self.tables = Tables(self.ruleset, marked if is_marked else left_unmarked)
        self.front_page = f"{name}/index.html"

    @cached_property
    def parent(self) -> "Game | None":
        name = self.ruleset.extends
        return Game(self._library, name, is_marked=self._is_marked) if name else None

    @property
    def is_on_site(self) -> bool:
        return self.ruleset.id in self._library.rulesets

    @property
    def is_written(self) -> bool:
        """Whether an author has worded its own rules' pages, as a house rule seldom has."""
        return bool(self.guide.changes if self.parent else self.guide.topics)

    @cached_property
    def topics(self) -> list[TopicPage]:
        return topic_pages(self.ruleset)

    @cached_property
    def topic_of(self) -> dict[str, TopicPage]:
        """The topic page of each rule in force, by id."""
        return {name: topic for topic in self.topics for name in topic.rules}

    def drawings(self, rule_id: str) -> list[Drawing]:
        return drawings(self.book, rule_id)

    def page_of(self, rule_id: str) -> str:
        """The path of a rule's page, from the site's root.

        A dropped rule is named on the front page.
        """
        topic = self.topic_of.get(rule_id)
        return f"{self.ruleset.id}/{topic.id}/index.html" if topic else self.front_page

    @cached_property
    def texts(self) -> dict[str, Markup]:
        return {name: self.html(rule.text) for name, rule in self.rules.items()}

    @cached_property
    def rows(self) -> dict[str, list[Row]]:
        return {name: self.tables.rows(rule) for name, rule in self.rules.items()}

    @cached_property
    def changeable(self) -> set[str]:
        """The rules that this game's own pages offer to change."""
        return set(changeables(self.book)) if self._is_marked else set()

    def reasons(self, rule_id: str) -> list[str]:
        """The reasons of a rule's prohibitions and limits. Empty if an author's text has them."""
        rule = self.rules[rule_id]
        if self.parent and rule.lineage == "inherited":
            return self.parent.reasons(rule_id)
        bounds = (effect for _, effect in rule.effects() if isinstance(effect, Prohibition | Limit))
        return [] if self.is_written else list(dict.fromkeys(bound.reason for bound in bounds))

    @cached_property
    def used_by(self) -> dict[str, list[str]]:
        users = defaultdict(list)
        for name in self.topic_of:
            rule = self.rules[name]
            texts = [rule.text, *(ruling.reason for ruling in rule.rulings.values())]
            for used in set(prose.mentioned(" ".join(texts))) - {name}:
                users[used].append(name)
        return users

    def html(self, markdown: str) -> Markup:
        return self.plain(prose.as_html(self.ruleset, markdown))

    def plain(self, text: str) -> Markup:
        """Text that is no Markdown, as HTML with the guide's `overruled` phrases marked."""
        html = escape(text)
        return with_overruled_marks(html, self.guide.overruled) if self._is_marked else html

    def with_lineage(self, lineage: str) -> dict[str, Rule]:
        return {name: rule for name, rule in self.rules.items() if rule.lineage == lineage}

    def revisions(self, rule_id: str) -> list[Revision]:
        differences = self._library.loaded[self.ruleset.id].differences.get(rule_id)
        if not self.parent or not differences or self.is_written:
            return []
        return revisions(self.parent.tables, self.tables, rule_id, differences)

    def changed_under(self, passage: Passage) -> list[str]:
        """The ids of the rules that a passage rests on, and that changed after it was written."""
        if not self.parent or not passage.is_inherited:
            return []
        changed = [name for name in passage.rests_on if self.rules[name].lineage == "changed"]
        earlier = (
            inherited
            for inherited in self.parent.passages
            if inherited.rests_on == passage.rests_on
        )
        changed += [
            name
            for earlier_passage in earlier
            for name in self.parent.changed_under(earlier_passage)
        ]
        return list(dict.fromkeys(changed))

    @cached_property
    def passages(self) -> list[Passage]:
        """The passages of its front page."""
        guide = self.guide
        return [*guide.minute.values(), *guide.quick.switches.values(), *guide.questions.values()]

    def is_house_passage(self, passage: Passage) -> bool:
        """Whether a passage is the ruleset's own, and stands among those of its parent."""
        return not passage.is_inherited and any(passage.is_inherited for passage in self.passages)

    @cached_property
    def links_to_try(self) -> dict[str, str | None]:
        """By rule, the link of its “Try it”. None for a rule that has nothing to show."""
        return {
            name: first_to_show(self.book, name, self._candidate_links(name))
            for name in self.topic_of
        }

    def _candidate_links(self, rule_id: str) -> list[str]:
        """Links for “Try it”: the author's, or else the rule's examples, or else the parent's."""
        rule = self.book.rules[rule_id]
        if rule.try_it is not None:
            return [rule.try_it]
        if rule.examples or not self.parent or rule_id not in self.parent.book.in_force:
            return [example.link for example in rule.examples]
        return self.parent._candidate_links(rule_id)
