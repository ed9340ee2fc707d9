"""Routes played by the page's own Roll and Next, without drawing the page."""

from fractions import Fraction
from functools import cache

from calculators.page import actions
from calculators.page.edits import Edit
from calculators.page.visit import Visit
from calculators.results.answer import answer_to

ENDINGS = {"The party is through.": Fraction(1), "The party did not make it.": Fraction(0)}


def visit_to(ruleset, link, random=None):
    return Visit(ruleset, {"link": link, "view": ["play"]}, (), random, None)


def tap(visit, action, target=""):
    visit.notice = None
    actions.apply(visit, Edit(action, target))
    return visit


def promised(visit):
    """The chance that the page gives for the rest of the way. None if it gives none."""
    odds = answer_to(visit.played).odds
    return odds and odds.success


def ending(visit):
    """1 or 0 once the route is over. Next must have had nothing else to say."""
    return ENDINGS[visit.view.ending] if visit.notice else None


class EveryFall:
    """Stands in for `Random`, and gives another fall of the dice each time that it is wound on."""

    def __init__(self):
        self.draws, self.place = [], 0

    def randrange(self, ways):
        if self.place == len(self.draws):
            self.draws.append([0, ways])
        self.place += 1
        return self.draws[self.place - 1][0]

    def choice(self, options):
        return options[self.randrange(len(options))]

    @property
    def chance(self):
        chance = Fraction(1)
        for _, ways in self.draws:
            chance /= ways
        return chance

    def wind_on(self):
        """False once every fall has been given."""
        while self.draws and self.draws[-1][0] == self.draws[-1][1] - 1:
            self.draws.pop()
        if self.draws:
            self.draws[-1][0] += 1
        self.place = 0
        return bool(self.draws)


def played_out(ruleset, link):
    """How often the party gets through, over every fall of the dice in every round."""

    @cache
    def after_next(link):
        visit = tap(visit_to(ruleset, link), "next")
        return from_round(visit.link) if ending(visit) is None else ending(visit)

    @cache
    def from_round(link):
        dice, through = EveryFall(), Fraction(0)
        while True:
            rolled = tap(visit_to(ruleset, link, dice), "roll", "all").link
            through += dice.chance * after_next(rolled)
            if not dice.wind_on():
                return through

    return from_round(link)


def play_once(ruleset, link, random):
    """What the dice did to the promise in each round. Next itself must never change it."""
    visit, swings = visit_to(ruleset, link, random), []
    while True:
        before = promised(visit)
        rolled = promised(tap(visit, "roll", "all"))
        swings.append(rolled - before)
        link = visit.link
        visit = tap(visit_to(ruleset, link, random), "next")
        result = ending(visit)
        assert rolled == (promised(visit) if result is None else result), link
        if result is not None:
            return swings


def ordinary_route(ruleset, random):
    """A route such as a GM would type, with a few circumstances and things that get spent."""
    carried = {key for carry in ruleset.carries for key in carry.part.gives}
    offered = [
        (key, value)
        for key, (_, _, spec) in ruleset.inputs.items()
        if spec.suggest or key in carried or spec.place == "quick"
        for value in spec.suggest or (["yes"] if spec.kind == "switch" else [])
    ]
    sneaks = range(1, random.randint(1, 4) + 1)
    keys = {f"s{number}.stealth": random.randint(4, 14) for number in sneaks}
    keys |= {"slips": random.choice((0, 1, 2)), "slip_per": random.choice(("stage", "sneak"))}
    keys["alarm"] = random.choice((0, 0, 2))
    keys["slip_alerts"] = keys["spend_once"] = random.choice(("yes", "no"))
    if has_cast := random.random() < 0.5:
        keys["o1.perception"] = random.randint(-1, 5)
        dozy = [key for key in ("observer.distracted", "observer.asleep") if key in ruleset.inputs]
        keys[random.choice(dozy).replace("observer", "o1")] = "yes"
    for stage in range(1, random.randint(2, 4) + 1):
        own = {"checks": random.choice((1, 1, 2, 3)), "rolls": random.choice(("fresh", "kept"))}
        if random.random() < 0.3:
            own["task"] = random.choice([*ruleset.tasks])
        if own.get("task") == ruleset.other_check.task:
            own["other_dc"] = random.randint(3, 9)
        observers = range(1, random.randint(1, 2) + 1)
        for number in observers:
            own[f"o{number}.perception"] = random.randint(-1, 5)
            own[f"o{number}.count"] = random.choice((1, 1, 2))
        if has_cast:
            del own["o1.perception"]
            own["o1.out"] = random.choice(("no", "no", "yes"))
        for key, value in random.sample(offered, random.randint(0, 2)):
            scope, _, name = key.rpartition(".")
            prefix = {"": f"s{random.choice(sneaks)}.", "observer": f"o{random.choice(observers)}."}
            own[prefix.get(scope, "") + name] = value
        keys |= {f"stage{stage}.{key}": value for key, value in own.items()}
    return "&".join(f"{key}={value}" for key, value in keys.items())
