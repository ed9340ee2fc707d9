"""Who noticed whom, in words that can be read aloud."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from calculators.modifiers.check import ObserverBatch
from calculators.play.calculation import Calculation
from calculators.play.dice import missing_dice
from calculators.play.grid import Cell, Grid, failures, grid_of, is_covered, succeeds
from calculators.results.comparison import comparisons
from calculators.rules.tasks import Task
from calculators.scene.scene import Scene, numbered
from calculators.wording import listed

MOST_NAMED = 60
"""Characters."""


def sentence_of(calculation: Calculation, only: Collection[int] | None = None) -> str:
    """What happened in the round, in words.

    Empty until the dice have settled every pair, or gone against someone.

    `only` has the places of the sneaks to speak of, unless all are judged as a group.
    """
    scene, check = calculation.scene, calculation.check
    if not check.has_held_dice and missing_dice(calculation):
        return ""
    grid = [row for row in grid_of(calculation) if any(cell.looks for cell in row)]
    grid = [row for row in grid if only is None or check.group_checks or row[0].sneak in only]
    is_settled = all(cell.is_settled for row in grid for cell in row if cell.looks)
    failed = failures(grid)
    if not grid or not (is_settled or failed):
        return ""
    if judged_as_party := [row for row in grid_of(calculation) if _is_per_observer(row)]:
        others = [row for row in grid if not _is_per_observer(row)]
        return _sentence([*_about_observers(scene, judged_as_party), *_about_sneaks(scene, others)])
    task = grid[0][0].task
    assert task
    if check.group_checks and len(grid) > 1 and failed:
        passed = len(grid) - len(failed)
        if not is_covered(check, grid_of(calculation)):
            tally = f"{passed} of {len(grid)}" if passed else "none"
            return _sentence(
                [f"the group check fails, as {tally} pass", *_about_sneaks(scene, grid)]
            )
        told = _outcome_words(scene, task, task.succeeds_to, _everyone(scene))
        return _sentence(
            [f"{passed} of {len(grid)} pass, so the group is {told}"] if is_settled else []
        )
    return _sentence(_observers_states(scene, task, grid[0]) or _about_sneaks(scene, grid))


def short_sentence(calculation: Calculation) -> str:
    """Who has failed, without saying before whom. It stands in for a sentence that is too long."""
    grid = grid_of(calculation)
    failed = failures(grid)
    if not failed or is_covered(calculation.check, grid):
        return "The party gets past."
    outcomes = {_worst_outcome(grid[sneak]) for sneak in failed}
    who = named_briefly(calculation.scene, list(failed))
    outcome = calculation.scene.ruleset.outcomes[outcomes.pop()].part
    # The name of an outcome that passes in other tasks would sound like a success.
    if outcomes or outcome.told_failing or _is_per_observer(grid[failed[0]]):
        return f"{who} {'fail' if len(failed) > 1 else 'fails'}."
    return f"{outcome.word or outcome.label}: {who}."


def named_briefly(scene: Scene, sneaks: list[int]) -> str:
    """The sneaks at these places by name, or by number where the names are too long."""
    names = scene.names("sneak")
    who = listed([names[sneak] for sneak in sneaks], most=5)
    return who if len(who) <= MOST_NAMED else f"{len(sneaks)} of the {len(names)} sneaks"


def _worst_outcome(row: list[Cell]) -> str:
    task = row[0].task
    assert task
    return task.outcomes[max(_batches_by_level(row))]


def fate_of(calculation: Calculation, sneak: int) -> list[str]:
    """What the dice have done to one sneak, the worst first: “seen by Owlbear (20 v 23)”."""
    scene, row = calculation.scene, grid_of(calculation)[sneak]
    task = next((cell.task for cell in row if cell.task), None)
    is_settled = all(cell.is_settled for cell in row if cell.looks)
    if not task or not (is_settled or failures([row])):
        return []
    findings = defaultdict(list)
    for cell in row:
        for look in cell.looks:
            if verdict := cell.verdict_on_sneak(look):
                findings[task.outcomes.index(verdict)].append(look.batch)
    clauses: list[str] = []
    for level, batches in sorted(findings.items(), reverse=True):
        outcome = task.outcomes[level]
        if not level and clauses:
            break
        whom = listed(member_names(scene, batches), most=12)
        if len(findings) == 1 and is_settled and len(batches) > 2:
            whom = "everyone"
        if task.per_observer:
            clause = "unnoticed" if succeeds(task, outcome) else f"noticed by {whom}"
        else:
            clause = _outcome_words(scene, task, outcome, whom)
        compared = comparisons(calculation, sneak, batches[0]) if len(batches) == 1 else []
        numbers = f" ({compared[0]})" if compared and compared[0].explains(task, level) else ""
        clause = clause.replace("{finder}", _finders(scene, row, outcome))
        # Two brackets in a row become one: “(on alert, 20 v 15)”.
        is_bracketed = numbers and clause.endswith(")")
        clauses.append(f"{clause[:-1]}, {compared[0]})" if is_bracketed else clause + numbers)
    return clauses


def _sentence(clauses: Iterator[str] | list[str]) -> str:
    text = "; ".join(clauses)
    return f"{text[0].upper()}{text[1:]}." if text else ""


def _about_sneaks(scene: Scene, grid: Grid) -> Iterator[str]:
    """Clauses that say how the sneaks fared, failures first.

    What went best goes unsaid, unless there is nothing else to say.
    """
    names = scene.names("sneak")
    if not scene.sneaks[0].name and len(names) == 1:
        names = ["the sneak"]
    fates: dict[str, list[str]] = defaultdict(list)
    has_news = any(_batches_by_level(row).keys() - {0} for row in grid)
    for row in sorted(grid, key=lambda row: not failures([row])):
        task, findings = row[0].task, _batches_by_level(row)
        assert task
        present = (cell for cell in row if not scene.observers[cell.observer].is_out)
        is_everyone = len(findings) == 1 and all(cell.is_settled for cell in present)
        parts = [
            _outcome_words(
                scene,
                task,
                task.outcomes[level],
                _everyone(scene) if is_everyone else _whom(scene, batches),
            ).replace("{finder}", _finders(scene, row, task.outcomes[level]))
            for level, batches in sorted(findings.items(), reverse=True)
            if level or not has_news
        ]
        if parts:
            fates[", and ".join(parts)].append(names[row[0].sneak])
    for fate, sneaks in fates.items():
        is_everyone = len(sneaks) == len(names) > 2
        if is_everyone and fate.startswith("not ") and "," not in fate:
            yield f"none of the {len(sneaks)} is {fate.removeprefix('not ')}"
        else:
            who = f"all {len(sneaks)}" if is_everyone else listed(sneaks)
            yield f"{who} {'are' if len(sneaks) > 1 else 'is'} {fate}"


def _observers_states(scene: Scene, task: Task, row: list[Cell]) -> list[str]:
    """Clauses such as “Guard is On-Guard”, for a lone sneak whose outcomes all have such words."""
    clauses = []
    for level, batches in sorted(_batches_by_level(row).items(), reverse=True):
        state = scene.ruleset.outcomes[task.outcomes[level]].part.told_of_observer
        if not state or len(scene.sneaks) > 1:
            return []
        clauses.append(f"{_whom(scene, batches)} {'are' if len(batches) > 1 else 'is'} {state}")
    return clauses


def _is_per_observer(row: list[Cell]) -> bool:
    return bool(row and row[0].task and row[0].task.per_observer)


def _about_observers(scene: Scene, grid: Grid) -> Iterator[str]:
    names, cells = scene.names("sneak"), [cell for row in grid for cell in row]
    verdicts = {look.batch: look.verdict for cell in cells for look in cell.looks if look.verdict}
    fates: dict[str, list[ObserverBatch]] = defaultdict(list)
    for batch, verdict in verdicts.items():
        causes = [
            names[cell.sneak]
            for cell in cells
            if cell.observer == batch.observer
            if not cell.is_allowed
            or any(look.batch == batch and look.own == verdict for look in cell.looks)
        ]
        outcome, whom = scene.ruleset.outcomes[verdict].part, listed(causes or ["the party"])
        fates[outcome.told.replace("{whom}", whom) or outcome.label.lower()].append(batch)
    crowd = sum(observer.number for observer in scene.observers)
    for fate, batches in fates.items():
        if sum(batch.number for batch in batches) == crowd > 2:
            yield f"all {crowd} observers are {fate}"
        else:
            who = _whom(scene, sorted(batches, key=lambda batch: batch.number > 1))
            yield f"{who} {'are' if len(batches) > 1 else 'is'} {fate}"


def _finders(scene: Scene, row: list[Cell], outcome: str) -> str:
    """The names of the observers who came to an outcome themselves, and not because it spreads."""
    batches = [look.batch for cell in row for look in cell.looks if look.own == outcome]
    return _whom(scene, batches) if batches else _everyone(scene)


def _batches_by_level(row: list[Cell]) -> dict[int, list[ObserverBatch]]:
    """The batches of observers who have a verdict on one sneak, by its level."""
    found = defaultdict(list)
    for cell in row:
        for look in cell.looks:
            if look.verdict and cell.task:
                found[cell.task.outcomes.index(look.verdict)].append(look.batch)
    return found


def _outcome_words(scene: Scene, task: Task, outcome: str, whom: str) -> str:
    _, _, said = scene.ruleset.outcomes[outcome]
    is_success = succeeds(task, outcome)
    told = said.told if is_success else said.told_failing or said.told
    usual = "past {whom}" if is_success else "noticed by {whom}"
    label = f" ({said.label.lower()})" if len(task.outcomes) > 2 else ""
    return (told or usual + label).replace("{whom}", whom)


def _everyone(scene: Scene) -> str:
    present = [observer for observer in scene.observers if not observer.is_out]
    first, *others = present or scene.observers
    return "everyone" if others or first.number > 1 else first.name or "the observer"


def _whom(scene: Scene, batches: list[ObserverBatch]) -> str:
    return listed(member_names(scene, batches))


def member_names(scene: Scene, batches: Iterable[ObserverBatch]) -> list[str]:
    """What a sentence calls each batch: “Guard 3”, “each Guard” or “the observer”."""
    names = scene.group_names("observer")
    return [_member_name(scene, batch, names[batch.observer]) for batch in batches]


def _member_name(scene: Scene, batch: ObserverBatch, name: str) -> str:
    group = scene.observers[batch.observer]
    if group.group or (group.number > 1 and batch.number == 1):
        return numbered(name, group.first + batch.first + 1, batch.number)
    if group.number == 1:
        return name if group.name or len(scene.observers) > 1 else "the observer"
    return f"{'each other' if batch.first else 'each'} {name}"
