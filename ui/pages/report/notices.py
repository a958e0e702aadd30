"""What the Report page points out before export: names in shared text, and questions that are left out."""

from collections.abc import Sequence

from console.i18n import _, listed
from console.report.cautions import LeftOut
from console.report.names import SHARING, Mention, Sharing
from console.session.commands import ShowPage
from ui.bridge import Bridge
from ui.panels.overlays import announce
from ui.system.onlookers import hidden_text, onlookers
from ui.widgets import Banner

_MENTIONS_QUOTED = 3
_LONGEST_QUOTE = 80


class SharingNotice(Banner):
    def __init__(self, bridge: Bridge) -> None:
        super().__init__(closable=False)
        self._bridge = bridge

    def point_out(self, mentions: Sequence[Mention], left_out: Sequence[LeftOut]) -> None:
        if not (mentions or left_out):
            self.hide()
            return
        if onlookers().present:
            lines = [_("There is shared text to check before you export."), hidden_text()]
            self.show_message(" ".join(lines), "warning")
        else:
            named = [one.text for one in left_out if one.names]
            everything = Sharing(ordinary_words=(*(one.text for one in mentions), *named))
            actions = [(_("Edit in the debrief"), lambda: self._bridge.do(ShowPage(page="debrief")))]
            if word := _likely_ordinary(mentions):
                actions.append((_("Keep only “{word}”").format(word=word), lambda: self._keep_word(word, mentions)))
            if named or any(one.hidden for one in mentions):
                actions.append((_("Keep as typed"), lambda: self._bridge.keep(SHARING, everything)))
            if any(not (one.hidden or one.contact) for one in mentions):
                actions.append((_("Hide names"), lambda: self._bridge.keep(SHARING, Sharing())))
            questions = [one._replace(text=_short(one.text)).sentence() for one in left_out]
            self.show_message("\n".join([*_mention_lines(mentions), *questions]), "warning", actions)
        announce(self, self.text())

    def _keep_word(self, word: str, mentions: Sequence[Mention]) -> bool:
        kept = self._bridge.session.kept(SHARING, Sharing) or Sharing()
        spellings = (*kept.ordinary_spellings, *((one.text, word) for one in mentions if word in one.names))
        return self._bridge.keep(SHARING, kept.model_copy(update={"ordinary_spellings": spellings}))


def _likely_ordinary(mentions: Sequence[Mention]) -> str:
    """A hidden word with no capital, where keeping everything as typed would let another through with it."""
    words = dict.fromkeys(name for one in mentions if one.hidden for name in one.names)
    return next((word for word in words if word.islower()), "") if len(words) > 1 else ""


def _mention_lines(mentions: Sequence[Mention]) -> list[str]:
    lines = []
    for hidden, text in (
        (True, _("Named in shared text: {names}. The report says “[name]” instead.")),
        (False, _("Named in shared text: {names}. The report keeps it as typed.")),
    ):
        if group := [one for one in mentions if one.hidden == hidden]:
            lines.append(text.format(names=listed(list(dict.fromkeys(n for one in group for n in one.names)))))
            lines += [_("“{text}”").format(text=_short(one.text)) for one in group[:_MENTIONS_QUOTED]]
    return lines


def _short(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= _LONGEST_QUOTE else f"{line[:_LONGEST_QUOTE]}…"
