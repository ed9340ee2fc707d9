"""What the GM's buttons on the Play screen offer."""

from functools import cached_property
from typing import NamedTuple

from calculators.page.form.controls import Control
from calculators.page.form.form import Form
from calculators.page.grid import heading_of
from calculators.page.visit import Visit
from calculators.play.diversion import needs_diversion
from calculators.play.lasting import alerted_ids
from calculators.play.overlay import round_of
from calculators.play.rounds import coming_number, is_ended_by_search, is_settled
from calculators.play.search import can_search, is_by_suspicion, is_search, search_task
from calculators.scene.distances import DISTANCE, distances_in, has_distances, span
from calculators.scene.scene import EVERYONE, Creature, Play
from calculators.scene.settings import light_key
from calculators.wording import listed

MOST_MEMBERS_OFFERED = 12
_SQUARES_MOVED = (-6, -3, -2, -1, 1, 3, 6)


class Mover(NamedTuple):
    """The party, or one sneak."""

    name: str
    target: str
    distance: str
    """From the observers: “30” or “30–60”."""


class Guard(NamedTuple):
    """An observer, a group, or part of one."""

    name: str
    target: str
    observer: Creature

    @property
    def members(self) -> range:
        """The numbers of those who can be picked singly."""
        first, number = self.observer.first + 1, self.observer.number
        return range(first, first + min(number, MOST_MEMBERS_OFFERED)) if number > 1 else range(0)


class TableTools:
    def __init__(self, visit: Visit, form: Form) -> None:
        self.visit, self.form, self.scene = visit, form, form.scene

    @property
    def notes(self) -> list[str]:
        """The scene's or the stage's note. A route's own comes before that of its first stage."""
        scenes = [self.visit.scene, self.scene] if self.visit.stage == 1 else [self.scene]
        return [scene.table.note for scene in scenes if scene.table.note]

    @property
    def are_offered(self) -> bool:
        """Whether the GM's buttons are shown. One against one has them only once play has begun."""
        if not self._is_for_a_gm:
            return False
        return self.visit.screen != "duel" or self.visit.scene.play != Play() or bool(self.out)

    @property
    def can_swap(self) -> bool:
        """Whether to offer Swap sides. One against one needs numbers for the other side."""
        plan = self.visit.scene
        if not self._is_for_a_gm or plan.route_left:
            return False
        if plan.stages:
            return bool(self.present)
        creatures = plan.creatures
        return self.visit.screen != "duel" or any(creature.swapped for creature in creatures)

    @property
    def _is_for_a_gm(self) -> bool:
        scene = self.scene
        return bool(scene.observers) and scene.table.view != "me" and not scene.is_other_check

    @cached_property
    def _guards(self) -> list[Guard]:
        observers = zip(self.scene.names("observer"), self.scene.observers, strict=True)
        return [
            Guard(name, f"{self.form.prefix}o{number}", observer)
            for number, (name, observer) in enumerate(observers, 1)
        ]

    @cached_property
    def present(self) -> list[Guard]:
        return [guard for guard in self._guards if not guard.observer.is_out]

    @property
    def out(self) -> list[Guard]:
        """Those who were taken out. One of the cast whom the plan has elsewhere is not."""
        stage = self.visit.stage
        planned = self.visit.scene.stages[stage - 1].observers if stage else ()
        elsewhere = {observer.id for observer in planned if observer.is_out}
        return [
            guard
            for guard in self._guards
            if guard.observer.is_out
            if (guard.observer.group or guard.observer.id) not in elsewhere
        ]

    @property
    def groups(self) -> list[Guard]:
        """One for each group that has anyone present, under the group's name."""
        names, groups = self.scene.group_names("observer"), dict[str, Guard]()
        for guard in self.present:
            name = names[self.scene.place_of(guard.observer.id)]
            groups.setdefault(guard.observer.group or guard.observer.id, guard._replace(name=name))
        return list(groups.values())

    @cached_property
    def coming_round(self) -> int:
        """The number of the round that a change would start, or 0 if it is made in this one."""
        plan = self.visit.in_play
        is_for_search = self.visit.view.dialog == "tool:search"
        if is_for_search and is_by_suspicion(plan.ruleset):
            return 0
        is_over = is_ended_by_search if is_for_search else is_settled
        return coming_number(plan) if is_over(round_of(plan)) else 0

    @property
    def can_search(self) -> bool:
        """Whether to offer a search. Where it is the round already, there must be a choice."""
        if self.is_picking and not is_by_suspicion(self.scene.ruleset):
            is_called = bool(self.visit.scene.play.before_search)
            return is_called or self.has_several or len(self.searching) < len(self.present)
        return bool(self.present) and can_search(self.scene)

    @property
    def has_several(self) -> bool:
        return sum(guard.observer.number for guard in self.present) > 1

    @property
    def is_picking(self) -> bool:
        """Whether a search is open, so that a pick adds a searcher or drops one."""
        return is_search(self.scene) and not self.coming_round

    @property
    def searching(self) -> list[Guard]:
        return [guard for guard in self.present if guard.observer.searches]

    @property
    def all_search(self) -> bool:
        return len(self.searching) == len(self.present)

    @property
    def who_searches(self) -> str:
        """“Guard 2 searches.” Empty where all roll as usual, or there is no search."""
        scene, task = self.scene, search_task(self.scene.ruleset)
        is_called = self.visit.scene.play.before_search or task in map(scene.task_of, scene.sneaks)
        if not (self.present and is_search(scene)) or (self.all_search and not is_called):
            return ""
        if self.all_search and self.has_several:
            return "Everyone searches."
        names = [
            f"each {guard.name}" if guard.members and not guard.observer.group else guard.name
            for guard in self.searching
        ]
        is_plural = len(names) > 1 or any(
            guard.members and guard.observer.group for guard in self.searching
        )
        sentence = f"{listed(names or ['no one'])} {'search' if is_plural else 'searches'}."
        return sentence[0].upper() + sentence[1:]

    @property
    def who_is_alert(self) -> str:
        """“On alert: Guard and Dog.” Empty if no alarm has reached anyone here."""
        alert = alerted_ids(self.visit.in_play, self.scene)
        names = [guard.name for guard in self.present if guard.observer.id in alert]
        if len(names) == len(self.present) and self.has_several:
            return "Everyone is on alert."
        return f"On alert: {listed(names, most=12)}." if names else ""

    @property
    def diverters(self) -> list[tuple[str, str]]:
        """The name and the target of each sneak whom a diversion would let try again."""
        sneaks = enumerate(self.scene.names("sneak"))
        return [
            (name, f"{self.form.prefix}s{place + 1}")
            for place, name in sneaks
            if self._is_for_a_gm and needs_diversion(self.form.now, place)
        ]

    @property
    def lights(self) -> list[Control]:
        """Each creature's field for the light that it carries, under its name."""
        cards = [
            card for card in self.form.sneaks + self.form.observers if not card.creature.is_out
        ]
        return [
            light._replace(label=heading_of(card), hint="")
            for card in cards
            if (light := card.light)
        ]

    @property
    def has_lights(self) -> bool:
        return bool(light_key(self.scene.ruleset, "sneak"))

    @property
    def can_move(self) -> bool:
        """Whether distance counts for anything here."""
        if not (self.present and has_distances(self.scene)):
            return False
        return bool(self.movers or self.form.everyone.offered([DISTANCE]))

    @property
    def asks_distance(self) -> bool:
        """Whether to show everyone's distance: it is set, or there is none to move from."""
        return not self.movers or DISTANCE in self.scene.values

    @property
    def distance(self) -> Control:
        """The field for everyone's distance."""
        return self.form.everyone.control(DISTANCE)._replace(label="How far now?")

    @property
    def unit(self) -> str:
        unit = self.scene.ruleset.inputs[DISTANCE].part.unit
        return f"({unit})" if unit else ""

    @property
    def steps(self) -> list[int]:
        """The moves on offer. Nearer is negative."""
        spec = self.scene.ruleset.inputs[DISTANCE].part
        square = 1 if spec.unit == "squares" else spec.step
        return [squares * square for squares in _SQUARES_MOVED]

    @cached_property
    def movers(self) -> list[Mover]:
        """The party, and then each sneak who can go alone. Empty while distance is blank."""
        present = {guard.observer.id for guard in self.present}
        distances = {
            pair: far for pair, far in distances_in(self.scene).items() if pair[1] in present
        }
        if not distances:
            return []
        names = self.scene.names("sneak")
        movers = [
            Mover("Party" if len(names) > 1 else names[0], EVERYONE, span([*distances.values()]))
        ]
        if len(names) > 1 and self.scene.ruleset.inputs[DISTANCE].part.per_pair:
            for number, (name, sneak) in enumerate(zip(names, self.scene.sneaks, strict=True), 1):
                if own := [far for pair, far in distances.items() if pair[0] == sneak.id]:
                    movers.append(Mover(name, f"{self.form.prefix}s{number}", span(own)))
        return movers
