"""Which of a game's inputs and facts are about carried lights."""

from dataclasses import dataclass, field

from calculators.rules.base import Part

NO_LIGHT = "none"
"""The choice of a creature that carries no light."""


@dataclass(frozen=True, kw_only=True)
class Lighting(Part):
    """Names through which any light is put to the rules as if an observer carried it.

    The game's `shared` facts say what an observer's light does at his distance. So they say what
    any light of that kind does at any distance, whoever bears it.
    """

    sneak_light: str
    """The choice input for the light that a sneak carries."""
    observer_light: str
    """The same for an observer. Its choices are the game's kinds of light."""
    light_distance: str
    """The number input for the distance between a sneak and an observer."""
    blocked_by: str = ""
    """A fact: while it holds, the observer's light does not reach the sneak."""
    noticed_by: str = ""
    """A fact: the observer sees a sneak's light. True of one sneak, it is true of them all."""
    dark: str = ""
    """A fact: the sneak stands in darkness, to ordinary eyes. A board draws it."""
    dim: str = ""
    """The same for dim light. Where both hold, it is dark."""
    cones: dict[str, int] = field(default_factory=dict)
    """The kinds that shine one way, with the width of the beam in degrees."""
    plain_kind: str = ""
    """The kind that stands for a light given only by its radius."""
    plain_radii: tuple[str, ...] = ()
    """That kind's facts: the first is set to the radius, and a second to twice the radius."""
