"""The five stages of a session, along the top of the window."""

from console.i18n import _
from ui.widgets import Segmented


def stage_titles() -> dict[str, str]:
    return {
        "setup": _("Set up"),
        "brief": _("Brief"),
        "play": _("Play"),
        "debrief": _("Debrief"),
        "report": _("Report"),
    }


class StageBar(Segmented):
    """Set-up comes before a session, and the other four within one."""

    def __init__(self, stage: str) -> None:
        super().__init__(stage_titles(), stage)
        self.setAccessibleName(_("Stages"))
        for name, each in self.buttons.items():
            each.setEnabled((name == "setup") == (stage == "setup"))
