"""Into a player's own screen, and out of it."""

from calculators.link.fragment import join
from calculators.link.house_table import table_link
from calculators.link.writing import scene_texts
from calculators.page.actions.moving import go_by
from calculators.page.house_record import scene_table
from calculators.page.player_link import player_link
from calculators.page.visit import Visit
from calculators.rules.house import BY_THE_BOOK
from calculators.scene.settings import with_table


def _as_player(visit: Visit, _: str, remembered: str) -> None:
    """Opens the remembered character by the device's rules, or else the sneak on the screen."""
    visit.replace(remembered or player_link(visit))
    chosen, own = visit.device_table, scene_table(visit.scene)
    if not (remembered and chosen):
        return
    if chosen["isOn"] and chosen["link"] != table_link(own):
        go_by(visit, "", chosen["link"])
    elif not chosen["isOn"] and own.house != BY_THE_BOOK:
        go_by(visit, "", "")


def _as_gm(visit: Visit, _: str, left: str) -> None:
    """Returns to the scene that the GM left. Without one, the player's scene gains an observer."""
    visit.replace(left or join(scene_texts(with_table(visit.scene, view="all"))))


ACTIONS = {"as-player": _as_player, "as-gm": _as_gm}
