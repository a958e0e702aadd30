"""What the console shows for the group to hear or read."""

from typing import cast

from console.game import FACILITATOR
from console.games.ridge.view import HikeView
from console.i18n import current_language, language
from ui.bridge import Bridge


def spoken_view(bridge: Bridge) -> HikeView:
    """The facilitator's view, in the group's language."""
    view: HikeView = bridge.view
    if (code := bridge.session.group_language) != current_language():
        with language(code):
            view = cast(HikeView, bridge.game.view(bridge.session.state, FACILITATOR))
    return view
