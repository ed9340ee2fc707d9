"""One creature's roll under its dice rules, die by die."""

from spreads import chain, die, mapped, together


def roll_dice(sides, rules, held=(None, None), would_fail=None):
    """The spread of (face, bonus). A held face is past rerolling; with its bonus, it is final."""
    if not sides:
        return {(0, 0): 1}
    always = [rule for rule in rules if not rule.on_failure]
    rescues = [rule for rule in rules if rule.on_failure]
    keeps = {rule.keep for rule in always} - {None}
    floor = max([0, *(rule.floor for rule in always if rule.floor)])
    face = max((rule.take for rule in always if rule.take), default=held[0])

    def read(state):
        hand, bonus = state
        return max(floor, max(hand) if keeps == {"higher"} else min(hand)), bonus

    def use(rule, state):
        hand, bonus = state
        if rule.on_failure and not would_fail(read(state)):
            return {state: 1}
        if rule.bonus_die:
            extra = together([die(rule.bonus_die)] * rule.best_of)
            return mapped(extra, lambda faces: (hand, bonus + max(faces)))
        if rule.take:
            return {((rule.take,), bonus): 1}
        if face is None and min(hand) <= rule.reroll:
            return mapped(die(sides), lambda new: ((new, *sorted(hand)[1:]), bonus))
        return {state: 1}

    if held[1] is not None:
        return {read(((face,), held[1])): 1}
    hands = {(face,): 1} if face else together([die(sides)] * (2 if len(keeps) == 1 else 1))
    states = mapped(hands, lambda hand: (hand, 0))
    for rule in [
        *(rule for rule in always if rule.bonus_die),
        *sorted((rule for rule in always if rule.reroll), key=lambda rule: rule.reroll),
        *(rule for rule in rescues if rule.reroll),
        *(rule for rule in rescues if rule.bonus_die),
        *sorted((rule for rule in rescues if rule.take), key=lambda rule: -rule.take)[:1],
    ]:
        states = chain(states, lambda state, rule=rule: use(rule, state))
    return mapped(states, read)


def roll_once_for_all(sides, rule_lists, held):
    """The spread of what one throw of an observer's gives under each list of rules.

    Every die that any list could want is thrown beforehand, and each list picks up what it needs.
    """
    rerolls = max(sum(bool(rule.reroll) for rule in rules) for rules in rule_lists)
    distinct = {id(rule): rule for rules in rule_lists for rule in rules}
    bonuses = [rule for rule in distinct.values() if rule.bonus_die]
    bonus_dice = [mapped(together([die(rule.bonus_die)] * rule.best_of), max) for rule in bonuses]

    def read(rules, faces):
        keeps = {rule.keep for rule in rules} - {None}
        hand, spare = sorted(faces[: 2 if len(keeps) == 1 else 1]), faces[2:]
        limits = sorted(rule.reroll for rule in rules if rule.reroll)
        for limit, new in zip(limits, spare, strict=False):
            hand = sorted([new, *hand[1:]]) if hand[0] <= limit else hand
        face = max(hand) if keeps == {"higher"} else min(hand)
        face = max((rule.take for rule in rules if rule.take), default=held[0] or face)
        extras = zip(bonuses, spare[rerolls:], strict=True)
        bonus = sum(extra for rule, extra in extras if rule in rules)
        floors = [rule.floor for rule in rules if rule.floor]
        return max([face, *floors]), bonus if held[1] is None else held[1]

    laid_out = together([die(sides)] * (2 + rerolls) + bonus_dice)
    return mapped(laid_out, lambda faces: tuple(read(rules, faces) for rules in rule_lists))


def held_by(creature, roll, member):
    faces, bonuses = creature.held.get(roll, ((), ()))[:2]
    return tuple(dice[member] if member < len(dice) else None for dice in (faces, bonuses))
