"""What an author writes for a game's front page, and how its rules are parted into topics."""

from dataclasses import dataclass, field

from calculators.rules.base import Part


@dataclass(frozen=True, kw_only=True)
class Passage(Part):
    """A piece of a guide. A ruleset does not inherit one that rests on a rule that it drops."""

    rests_on: tuple[str, ...] = ()
    """The rules that it names, links or quotes. The loader sets this."""
    is_inherited: bool = False
    """The loader sets this."""


@dataclass(frozen=True, kw_only=True)
class Paragraph(Passage):
    text: str
    """One paragraph of Markdown."""


@dataclass(frozen=True, kw_only=True)
class Question(Passage):
    ask: str
    answer: str
    """Markdown: yes, no or the condition first, in three sentences at most, linking its rule."""


@dataclass(frozen=True, kw_only=True)
class Switch(Passage):
    """A row of the quick check. Two that set the same key are never on together."""

    label: str
    sets: str
    """Part of a link: `move=full`. A number's key alone, as `o1.distance`, makes a box to fill."""
    worth: str
    """What it does, in a word or two: "[[=distracted]]"."""
    detail: str = ""
    """Small print under that: "Perception"."""
    rule: str
    rulings: tuple[str, ...] = ()
    """Those that alter what it does. The row states a table's reading of each."""


@dataclass(frozen=True, kw_only=True)
class QuickCheck(Part):
    task: str | None = None
    """Left out: the main task."""
    numbers: dict[str, str] = field(default_factory=dict)
    """Labels by link key. The first two are answered without Python."""
    switches: dict[str, Switch] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Term(Passage):
    """This game's line in an entry of the glossary."""

    rule: str
    text: str


@dataclass(frozen=True, kw_only=True)
class ReadyRoute(Passage):
    title: str
    link: str


@dataclass(frozen=True, kw_only=True)
class Topic(Part):
    """A page of rules. Its id is part of its address."""

    title: str
    summary: str = ""
    rules: tuple[str, ...] = ()
    """These come first, and leave the topic that holds their section."""
    sections: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Guide(Part):
    afresh: bool = False
    """Inherit nothing of the parent's guide."""
    minute: dict[str, Paragraph] = field(default_factory=dict)
    """“In one minute”: the procedure, in order."""
    changes: dict[str, Paragraph] = field(default_factory=dict)
    """“What changes” from the parent. These alone may link dropped rules, and are not inherited."""
    quick: QuickCheck = QuickCheck()
    questions: dict[str, Question] = field(default_factory=dict)
    route: ReadyRoute | None = None
    topics: dict[str, Topic] = field(default_factory=dict)
    terms: dict[str, Term] = field(default_factory=dict)
    """By the glossary's headword, which games share: `Total concealment`."""
    overruled: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Words that are false under some readings, as `ties=observer`, or if some numbers change."""
    everyday: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By rule id, players' own words for what it is about: `horse`, `look away`. For search."""
