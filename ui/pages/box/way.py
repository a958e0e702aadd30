"""What both set-up forms share beside a box: the way to play, and remembering it."""

from collections.abc import Mapping

from console.i18n import _, pgettext
from ui.system.settings import settings
from ui.widgets import Segmented


def way_choice() -> Segmented:
    return Segmented({"light": pgettext("way to play", "Light"), "full": _("Every move")})


def remember_way(game_id: str, choices: Mapping[str, Segmented]) -> None:
    settings().ways = {**settings().ways, game_id: {key: choice.value() for key, choice in choices.items()}}


def recall_way(game_id: str, choices: Mapping[str, Segmented]) -> None:
    last = settings().ways.get(game_id)
    for key, choice in choices.items():
        if isinstance(last, dict) and last.get(key) in list(choice.buttons):
            choice.set_value(last[key])
