"""The reminder that saved groups have gone unused for longer than the retention period."""

from datetime import datetime
from functools import partial

from console.i18n import _, ngettext
from ui.panels.groups.button import manage_groups
from ui.system.settings import settings
from ui.widgets import Banner


class OverdueGroups(Banner):
    def refresh(self) -> None:
        self.hide()
        if (months := settings().retention_months) <= 0:
            return
        # Not above, where the launch would have to wait for pydantic.
        from console.groups.files import overdue_groups

        if count := len(overdue_groups(months, datetime.now().astimezone())):
            text = ngettext(
                "{count} saved group has gone unused for longer than you chose to keep.",
                "{count} saved groups have gone unused for longer than you chose to keep.",
                count,
            )
            review = (_("Review"), partial(manage_groups, self.window(), self.refresh))
            self.show_message(text.format(count=count), "info", [review])
