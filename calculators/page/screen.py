"""All that the templates may ask about one visit. Nothing is worked out unless it is shown."""

from functools import cached_property

from calculators.page import grid, plan
from calculators.page.form.cards import CreatureCard
from calculators.page.form.form import Form
from calculators.page.form.problems import problems_of
from calculators.page.rows import PlayRows, play_rows
from calculators.page.searching import creatures_named
from calculators.page.visit import Visit
from calculators.play.dice import rolls_in
from calculators.play.overlay import as_played
from calculators.play.rolling import has_dice_left
from calculators.play.round_results import failed_sneaks
from calculators.play.rounds import (
    checks_in_stage,
    is_stage_over,
    is_within_one_roll,
    slips_made,
    without_search,
)
from calculators.play.supplies import has_supplies
from calculators.results import text
from calculators.results.answer import answer_to
from calculators.results.breakdown import Breakdown, breakdown_of
from calculators.results.idle import Unused, unused_in
from calculators.results.own_roll import OwnRoll, own_roll
from calculators.results.ranges import Point, against_a_range
from calculators.results.remarks import Remark, unavoidable, why_exposed
from calculators.results.route import Member, party_of
from calculators.results.rule_at_work import RuleAtWork, rule_at_work
from calculators.results.sentence import short_sentence
from calculators.results.states import barred_sentence, round_sentence, short_barred_sentence
from calculators.results.typed_totals import unfollowed_changes
from calculators.rules.lighting import NO_LIGHT
from calculators.rules.ruleset import StatBlock
from calculators.rules.tasks import Task
from calculators.saved.document import Item
from calculators.saved.parties import Offer, offer_for
from calculators.saved.sheets import main_total
from calculators.scene.route import stage_names
from calculators.scene.scene import Scene

MOST_LEAD = 90
"""Characters."""


class Screen:
    def __init__(self, visit: Visit) -> None:
        self.visit, self.name = visit, visit.screen
        self.answer = answer_to(self._priced)
        self.problems = problems_of(visit.played)
        self.form = Form(visit.played, visit.stage)
        self.stage_names = stage_names(visit.played)
        self.has_dice = self.name != "plan" and not (visit.played.stages and self.name == "setup")

    @cached_property
    def _priced(self) -> Scene:
        """What the chance is of. Away from Play, a route is priced without a passing search."""
        scene = self.visit.scene
        if scene.stages and scene.play.before_search and self.name != "play":
            return as_played(without_search(scene))
        return self.visit.played

    @cached_property
    def whole_form(self) -> Form:
        """The route's own fields, while a stage is shown."""
        return Form(self.visit.played, 0) if self.visit.stage else self.form

    @cached_property
    def sentence(self) -> str:
        return round_sentence(self.form.now) if self.has_dice else ""

    @property
    def lead(self) -> str:
        """What has happened, short enough for the bar."""
        if len(self.sentence) <= MOST_LEAD:
            return self.sentence
        now = self.form.now
        if now.matrix.allowed or failed_sneaks(now):
            return short_sentence(now)
        return short_barred_sentence(now)

    @property
    def dice_compared(self) -> str:
        return text.dice_compared(self.form.now)

    @property
    def left_out(self) -> str:
        """Whom the chance does not cover, since they are seen or may not attempt the task."""
        sentence = barred_sentence(self.form.now) if self.has_dice else ""
        if len(sentence) > MOST_LEAD:
            return short_barred_sentence(self.form.now)
        return sentence or f"Leaving out {text.left_out(self.answer)}."

    @property
    def subline(self) -> str:
        if not (way := self.answer.route):
            return self._why_hopeless or text.matchup(self.form.now)
        if self.name == "play":
            is_lost = self.visit.scene.play.slipped > self.visit.scene.table.slips
            return "More slips than are allowed" if is_lost else text.matchup(self.form.now)
        return f"Weakest stage: {way.weakest.name}" if way.weakest else ""

    @property
    def _why_hopeless(self) -> str:
        """The rule that leaves one sneak no chance before one observer, whatever their totals."""
        pairs = [pair for row in self.form.now.matrix.pairs for pair in row]
        return why_exposed(pairs[0]) if len(pairs) == 1 else ""

    @property
    def spoken(self) -> str:
        result = self.visit.view.ending or self.sentence
        said = [*map(str, self.problems)] or [result or text.headline(self.answer)]
        return self.visit.unreadable or " ".join(said)

    @property
    def can_roll(self) -> bool:
        return self.has_dice and bool(rolls_in(self.form.now))

    @cached_property
    def has_dice_left(self) -> bool:
        return has_dice_left(self.form.now)

    @property
    def next_label(self) -> str:
        route = self.visit.in_play
        if self.is_stage_over:
            return "Next stage" if route.play.stage < len(route.stages) else "Finish"
        now = self.form.now
        if is_within_one_roll(now):
            return "Next round"
        labels = (now.matrix.pairs[sneak][0].facts.task.again for sneak in now.check.active)
        return next(filter(None, labels), "Next round")

    @property
    def is_stage_over(self) -> bool:
        return bool(self.visit.in_play.stages) and is_stage_over(self.visit.in_play)

    @property
    def checks_in_stage(self) -> int:
        return checks_in_stage(self.visit.in_play)

    @cached_property
    def parts(self) -> Breakdown:
        return breakdown_of(self.form.now)

    @property
    def task(self) -> Task:
        """The task of the first sneak who takes part."""
        now = self.form.now
        return now.matrix.pairs[now.check.active[0]][0].facts.task

    @property
    def tried_rule(self) -> RuleAtWork:
        """What the rule whose “Try it” opened this scene does in it."""
        visit = self.visit
        return rule_at_work(visit.ruleset, visit.view.tried, visit.link, self.answer)

    @property
    def as_text(self) -> str:
        return text.describe(self.answer, self.parts)

    @property
    def unavoidable(self) -> list[Remark]:
        """What observers find out whatever the dice say. Later rounds show it as states."""
        scene = self.form.scene
        return unavoidable(self.form.now.matrix) if scene.table.round == 1 or scene.board else []

    @property
    def explained(self) -> list[Unused]:
        return unused_in(self.form.now.matrix, explained_only=True)

    @property
    def unfollowed_changes(self) -> list[Remark]:
        """The table's changes that a typed total may hold at the book's value."""
        return unfollowed_changes(self.form.now.matrix)

    def main_total(self, item: Item) -> str:
        return main_total(self.visit.ruleset, item)

    @property
    def others_light(self) -> str:
        """The light that a player's link says someone else carries, and how far off. Or nothing."""
        scene = self.form.scene
        lighting, inputs = scene.ruleset.lighting, scene.ruleset.inputs
        if not lighting or scene.values.get(lighting.observer_light, NO_LIGHT) == NO_LIGHT:
            return ""
        kinds = inputs[lighting.observer_light].part.choices
        kind = kinds[str(scene.values[lighting.observer_light])].lower()
        if distance := scene.values.get(lighting.light_distance):
            return f"{kind}, {distance} {inputs[lighting.light_distance].part.unit} away"
        return kind

    @property
    def range(self) -> list[Point]:
        total = self.answer.total
        return (
            against_a_range(self.form.now, total)
            if self.answer.allowed and total is not None
            else []
        )

    @cached_property
    def rows(self) -> PlayRows:
        return play_rows(self.form)

    @property
    def has_held_dice(self) -> bool:
        return self.form.now.check.has_held_dice

    @property
    def own_roll(self) -> OwnRoll:
        return own_roll(self.form.now)

    @property
    def slips(self) -> int:
        return slips_made(self.visit.in_play) if self.visit.stage else 0

    @property
    def opened(self) -> grid.Pairing | CreatureCard | None:
        whom = self.visit.view.dialog
        return grid.opened(self.form, whom) if whom and self.name == "play" else None

    @property
    def preview(self) -> object:
        from calculators.page.preview import Preview  # Its package comes late.

        return Preview(self.visit)

    @cached_property
    def legs(self) -> list[plan.Leg]:
        return plan.legs(self._priced, self.answer.route) if self.answer.route else []

    @cached_property
    def party(self) -> list[Member]:
        return party_of(self._priced)

    @property
    def has_supplies(self) -> bool:
        return has_supplies(self.visit.scene)

    @property
    def saved_party(self) -> Offer | None:
        return offer_for(self.visit.shelf, self.visit.scene)

    @property
    def stage_forms(self) -> list[Form]:
        return [Form(self.visit.played, number) for number, _ in enumerate(self.stage_names, 1)]

    def matches(self, search: str) -> list[StatBlock]:
        return creatures_named(self.visit.creatures, search)
