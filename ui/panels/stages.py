"""The five stages of a session, along the top of the window."""

from console.i18n import _, pgettext
from ui.widgets import Segmented


def stage_titles() -> dict[str, str]:
    return {
        "setup": pgettext("stage of a session", "Set up"),
        "brief": pgettext("stage of a session", "Brief"),
        "play": pgettext("stage of a session", "Play"),
        "debrief": pgettext("stage of a session", "Debrief"),
        "report": pgettext("stage of a session", "Report"),
    }


class StageBar(Segmented):
    """Set-up comes before a session, and the other four within one. Whoever has a way back enables it."""

    def __init__(self, stage: str) -> None:
        super().__init__(stage_titles(), stage)
        self.setAccessibleName(_("Stages"))
        for name, each in self.buttons.items():
            each.setEnabled((name == "setup") == (stage == "setup"))
