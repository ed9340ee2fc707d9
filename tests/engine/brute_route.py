"""A route walked stage by stage, with every fall of the dice. It imports nothing of the product."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

FACES = range(1, 7)


class Terms(NamedTuple):
    slips: int
    slip_per: str
    alarm: int
    stage: int = 1
    slipped: int = 0

    @property
    def link(self):
        is_played = self.stage > 1 or self.slipped
        return "&".join(f"{k}={v}" for k, v in [*self._asdict().items()][: 5 if is_played else 3])


def random_terms(random, stages):
    slips = min(random.choice((0, 1, 1, 1, 2, 3)), stages - 1)
    terms = Terms(slips, random.choice(("stage", "sneak")), random.randint(0, 2))
    if random.random() < 0.2:
        return terms._replace(stage=random.randint(1, stages), slipped=random.randint(0, slips))
    return terms


def walk(stages, terms):
    """The chance of ending at each stage.

    A stage's `play(alarm, dice, is_kept_after)` gives the chance of each number of sneaks caught,
    which is 0 if the stage is passed, with the dice that then lie on the table.
    """
    ways, endings = {(terms.slipped, None): Fraction(1)}, [Fraction(0)] * len(stages)
    for place in range(terms.stage - 1, len(stages)):
        is_kept_after = any(stage.keeps for stage in stages[place + 1 : place + 2])
        after = defaultdict(Fraction)
        for (slips, dice), chance in ways.items():
            played = stages[place].play(slips * terms.alarm, dice, is_kept_after)
            for (caught, lying), share in played.items():
                now = slips + (caught if terms.slip_per == "sneak" else min(1, caught))
                if now > terms.slips:
                    endings[place] += chance * share
                else:
                    after[now, lying if is_kept_after and not caught else None] += chance * share
        ways = after
    return endings


def alone(stage):
    played = stage.unrolled.play(0, None, False)
    return sum(share for (caught, _), share in played.items() if not caught)


@dataclass(frozen=True)
class PlainStage:
    """The workshop's brief task: on six-sided dice, a sneak is seen if beaten by 2 or more."""

    stealth: tuple
    """None for one who waits."""
    guards: tuple
    """Each one's Perception, and whether it takes 3 instead of rolling."""
    checks: int
    is_group: bool
    keeps: bool

    @property
    def unrolled(self):
        return self

    def play(self, alarm, dice, _):
        """Everyone throws, even one who waits: a die that no one has seen is as good as new."""
        throws = [*product(FACES, repeat=len(self.stealth))]
        spared = sum(bonus is not None for bonus in self.stealth) // 2 if self.is_group else 0
        ways = Counter({(frozenset(), False, dice): 1})
        for _ in range(self.checks):
            before, ways = ways, Counter()
            for (caught, is_lost, lying), weight in before.items():
                for throw in [lying] if self.keeps and lying else throws:
                    for seen, count in sightings(self, alarm, throw).items():
                        ways[caught | seen, is_lost or len(seen) > spared, throw] += weight * count
        total, results = ways.total(), Counter()
        for (caught, is_lost, lying), weight in ways.items():
            results[len(caught) * is_lost, lying] += weight
        return {result: Fraction(weight, total) for result, weight in results.items()}


@cache
def sightings(stage, alarm, throw):
    """How many falls of the guards' dice show each set of sneaks."""
    totals = {n: own + throw[n] for n, own in enumerate(stage.stealth) if own is not None}
    looks = [
        [own + alarm + face for face in ([3] if takes else FACES)] for own, takes in stage.guards
    ]
    return Counter(
        frozenset(n for n, total in totals.items() if any(look >= total + 2 for look in fall))
        for fall in product(*looks)
    )


def plain_route(random):
    """A link, with its stages and terms. The party is given once; a stage has what differs."""
    party = [random.randint(0, 3) for _ in range(random.choice((1, 2, 2, 2, 3)))]
    keys, stages = (
        ["task=brief", *(f"s{n}.stealth={bonus}" for n, bonus in enumerate(party, 1))],
        [],
    )
    for number in range(1, random.randint(2, 4) + 1):
        cover, waiting = random.randint(-1, 1), random.randrange(1, 3 * len(party))
        stealth = tuple(None if n == waiting else own + cover for n, own in enumerate(party))
        guards = [
            (random.randint(-1, 2), random.random() < 0.3) for _ in range(random.randint(1, 2))
        ]
        checks = random.choice((1, 1, 1, 2)) if len(party) < 3 else 1
        is_group, keeps = checks == 1 and random.random() < 0.25, random.random() < 0.6
        own = [f"scene.cover={cover}", f"checks={checks}"]
        own += [f"s{n}.task=waits" for n, bonus in enumerate(stealth, 1) if bonus is None]
        own += ["group_check=yes"] * is_group + ["rolls=kept"] * keeps
        for n, (perception, takes) in enumerate(guards, 1):
            own += [f"o{n}.perception={perception}", *[f"o{n}.takes=yes"] * takes]
        keys += [f"stage{number}.{key}" for key in own]
        stages.append(PlainStage(stealth, tuple(guards), checks, is_group, keeps))
    terms = random_terms(random, len(stages))
    return "&".join([*keys, terms.link]), stages, terms
