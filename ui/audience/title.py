"""What the audience window is called, which is how a video call lists it."""

from console.i18n import _, language
from ui.bridge import Bridge


def window_title(bridge: Bridge) -> str:
    with language(bridge.session.group_language):
        return _("Tableside: audience")
