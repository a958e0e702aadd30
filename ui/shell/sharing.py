"""The ways in which the group gets to see the game: the audience window, phones, and cards to print or send."""

from functools import partial
from urllib.parse import unquote

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QTabWidget, QWidget

from console.i18n import _, language
from ui.audience import Projector
from ui.bridge import Bridge
from ui.look.icons import icon
from ui.phones import PhoneLink
from ui.widgets import PushButton, button, column, set_tip

PHONES_TAB, CARDS_TAB = 1, 2


class SharingWays(QObject):
    def __init__(self, bridge: Bridge, parent: QWidget, opener: PushButton, earlier: "SharingWays | None") -> None:
        """`opener` is the top bar's button, which also tells how many phones are there.

        The phones of `earlier` stay connected, and its audience window comes back.
        """
        super().__init__(parent)
        self._bridge, self._opener = bridge, opener
        self.projector = Projector(bridge, parent)
        self.phones: PhoneLink = earlier.phones if earlier else PhoneLink(bridge, self)
        self._was_projecting = False
        if earlier:
            self.phones.setParent(self)
            self.phones.follow(bridge)
            self.projector.curtain = earlier.projector.curtain
            QTimer.singleShot(0, self, partial(self.projector.set_open, earlier._was_projecting))
        self.project_button: PushButton | None = None
        self._tabs: QTabWidget | None = None
        set_tip(opener, _("Projector, video call, phones and printed cards"))
        self.phones.status_changed.connect(self._show_status)
        self.phones.join_changed.connect(self._offer_code)
        bridge.sharing_wanted.connect(self._open_at)
        if not bridge.session.is_workshop:
            # In a workshop one table may play while another is still joining.
            bridge.changed.connect(self._take_code_away)
        bridge.presented_changed.connect(self._take_code_away)
        self._show_status()

    def panel(self) -> QWidget:
        from ui.audience.panel import ProjectorPanel
        from ui.panels.handouts import HandoutsPanel
        from ui.phones.panel import PhonesPanel

        self.project_button = button(_("Show the code in the audience window"), icon="people")
        self.project_button.setCheckable(True)
        self.project_button.toggled.connect(self._project_code)
        self._tabs = tabs = QTabWidget()
        tabs.setAccessibleName(_("Ways to share the game"))
        for title, content in (
            (_("Audience window"), [ProjectorPanel(self.projector)]),
            (_("Phones"), [PhonesPanel(self.phones, self.project_button)]),
            (_("Players' cards"), [HandoutsPanel(self._bridge, self.phones.table_url)]),
        ):
            page = QWidget()
            page.setLayout(column(8, *content, spacing=6))
            tabs.addTab(page, title)
        if self.phones.on or self._bridge.game.run_from_phone:
            tabs.setCurrentIndex(PHONES_TAB)
        self._offer_code()
        return tabs

    def close(self, *, phones: bool = True) -> None:
        if phones:
            self.phones.close()
        self._was_projecting = self.projector.is_open
        self.projector.close()

    def _open_at(self, way: str) -> None:
        if self._tabs is None or not self._tabs.isVisible():
            self._opener.click()
        if self._tabs is not None:
            self._tabs.setCurrentIndex(PHONES_TAB if way == "phones" else CARDS_TAB)

    def _show_status(self) -> None:
        phones = self.phones
        self._opener.setText(phones.status() if phones.on or phones.trouble else _("Share"))
        self._opener.setIcon(icon("warning", "danger") if phones.dropped else icon("people"))

    def _offer_code(self) -> None:
        self._take_code_away()
        if self.project_button is not None:
            self.project_button.setVisible(self.phones.on)

    def _take_code_away(self) -> None:
        """It stands in place of the game, so it goes as soon as there is something else to see."""
        if self.project_button is not None:
            self.project_button.setChecked(False)

    def _project_code(self, wanted: bool) -> None:
        from console.phones.qr import qr_svg_uri
        from console.printing.tables import joining_by_hand

        svg = unquote(qr_svg_uri(self.phones.join_url).partition(",")[2]) if wanted else None
        with language(self._bridge.session.group_language):
            caption = "\n".join((_("Scan to take a seat"), *joining_by_hand(self.phones.join_url)))
        self.projector.show_join_code(svg, caption)
        if wanted:
            self.projector.set_open(True)
