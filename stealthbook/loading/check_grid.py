"""Checks of a rule's `grid`."""

from calculators.board import MAX_SPACE
from calculators.errors import LinkError
from calculators.link.values import read_value, write_value
from calculators.rules.grid import BOARD_NUMBERS, BOARD_SWITCHES, Finding
from calculators.rules.inputs import scope_of
from calculators.rules.numbers import Numbers
from calculators.rules.ruleset import Rule
from stealthbook.loading.context import Context
from stealthbook.loading.expressions import CONDITION, NUMBER, ExpressionError, Type, check
from stealthbook.loading.problems import DataPath, Fault

_BOARD = {f"board.{name}": CONDITION for name in BOARD_SWITCHES} | {
    f"board.{name}": Type("number", 100_000) for name in BOARD_NUMBERS
}


def check_grid(context: Context, rule: Rule, path: DataPath) -> None:
    """Records the faults in a rule's `grid`.

    A house rule may have removed an input or a choice that its parent gives: that is skipped.
    """
    grid, path = rule.grid, (*path, "grid")
    if grid is None or rule.lineage == "dropped":
        return
    is_own = rule.lineage in ("own", "added")
    for field in "square", "low_reach":
        text = getattr(grid, field)
        if context.expression(text, NUMBER, (*path, field)) and not context.faults:
            number = Numbers(context.ruleset, context.sound).constant(text)
            context.require((number or 0) > 0, (*path, field), "this is a fixed number above 0.")
    context.expression(grid.pace, NUMBER, (*path, "pace"))
    for field in "worst_square", "first_cover":
        context.expression(getattr(grid, field), CONDITION, (*path, field))
    if is_own:
        for key in grid.sized_by:
            context.known(key, context.choice_inputs, "choice input", (*path, "sized_by"))
    for size, side in grid.spaces.items():
        cause = f"a creature is 1 to {MAX_SPACE} squares wide."
        context.require(1 <= side <= MAX_SPACE, (*path, "spaces", size), cause)
    for name, finding in grid.findings.items():
        here = (*path, "findings", name)
        _check_expression(context, finding.when, CONDITION, (*here, "when"))
        _check_expression(context, finding.amount, NUMBER, (*here, "amount"))
        is_paired = bool(finding.input) == (finding.amount is not None)
        context.require(is_paired, here, "`input` and `amount` go together.")
        if is_own:
            _check_inputs(context, finding, here)
    if is_own:
        for name, diagram in grid.diagrams.items():
            here = (*path, "diagrams", name, "rule")
            context.known(diagram.rule, context.ruleset.rules, "rule", here)


def _check_expression(context: Context, text: str | None, wanted: Type, path: DataPath) -> None:
    """Records any fault in one of the grid's expressions.

    Only here may the board's facts be read, so it is not added to those that are sound.
    """
    try:
        if text is not None:
            check(text, context.types | _BOARD, wanted)
    except ExpressionError as error:
        context.faults.append(Fault(path, str(error), error.unknown, error.known))


def _check_inputs(context: Context, finding: Finding, path: DataPath) -> None:
    inputs = context.ruleset.declared_inputs
    pairs = [key for key in inputs if scope_of(key) in ("sneak", "observer")]
    counted = context.number_inputs | context.choice_inputs.keys()
    context.known(finding.input or None, counted, "number or choice input", (*path, "input"))
    for key, value in finding.gives.items():
        if context.known(key, pairs, "input", (*path, "gives", key)):
            try:
                read_value(inputs[key].part, write_value(value))
            except LinkError as error:
                context.require(False, (*path, "gives", key), str(error))
