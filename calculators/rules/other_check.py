"""Another check, such as a climb or a lock: a task that every ruleset has and no game's data does.

Each sneak who takes it adds a modifier to a die and must meet the DC. Of the game's rules, only
those for the dice of any check apply, such as a reroll.
"""

from collections.abc import Collection
from dataclasses import dataclass

from calculators.rules.inputs import Input
from calculators.rules.tasks import Band, Contest, Outcome, Roll, Task

NO_RULE = ""
"""The id of the rule that its parts are in, which has no page to link to."""
LABEL = "Another check"


@dataclass(frozen=True)
class OtherCheck:
    """The ids that the other check, such as a climb, has in one ruleset."""

    task: str
    skill: str
    """The key of the sneak's input."""
    dc: str
    """The id of the DC as a roll. With `scene.` in front, the key of its input."""
    roll: str
    passed: str
    failed: str

    @classmethod
    def beside(cls, taken: Collection[str]) -> "OtherCheck":
        """The usual ids, except where a house ruleset has taken one for its own."""

        def free(name: str, joiner: str = "_") -> str:
            while name in taken or f"{name}_roll" in taken or f"{name}_total" in taken:
                name += f"{joiner}2"
            return name

        return cls(
            task=free("other", "-"),
            skill=free("other_skill"),
            dc=free("other_dc"),
            roll=free("other_check"),
            passed=free("other-passed", "-"),
            failed=free("other-failed", "-"),
        )

    @property
    def inputs(self) -> dict[str, Input]:
        def number(label: str, least: int, default: int) -> Input:
            return Input(
                label,
                range=(least, 199),
                default=default,
                when=f'task == "{self.task}"',
                place="top",
                circumstance=True,
            )

        return {self.skill: number("Modifier", -99, 0), f"scene.{self.dc}": number("DC", 0, 10)}

    def rolls(self, die: int) -> dict[str, Roll]:
        return {self.roll: Roll("Check", "sneak", die), self.dc: Roll("DC", "scene", 0)}

    @property
    def outcomes(self) -> dict[str, Outcome]:
        return {
            self.passed: Outcome("Passes", "The check meets the DC.", told="through"),
            self.failed: Outcome("Fails", "The check falls short of the DC.", told="held up"),
        }

    @property
    def tasks(self) -> dict[str, Task]:
        bands = Band(self.passed, "0"), Band(self.failed)
        contest = Contest(sneak=self.roll, observer=self.dc, ties="sneak", bands=bands)
        task = Task(
            label=LABEL,
            action="A climb, a lock or the like",
            goal="to meet the DC",
            outcomes=(self.passed, self.failed),
            succeeds_to=self.passed,
            contests={"check": contest},
        )
        return {self.task: task}
