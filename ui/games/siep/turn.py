"""What happens now in the search, and the inputs for it."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import pairwise
from typing import Any, Literal

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon

from console.game import CHANCE, Prompt
from console.games.siep.view import CardView, SearchView
from console.games.siep.words.narration import misfit_text
from console.i18n import _, listed
from console.session.commands import ShowPage
from ui.bridge import Bridge
from ui.games.siep.cover import Covered
from ui.games.siep.picker import Picker
from ui.games.siep.secrets import Secrets
from ui.games.siep.table_art import card_icon, cards_of, team_icon
from ui.games.siep.turn_timer import TurnTimer
from ui.look.icons import icon
from ui.panels.answers import AnswerButton, Rows, in_rows
from ui.panels.choice import ENTER, Choice
from ui.panels.now import NowPanel, say
from ui.widgets import Paragraph, laid_out_once, row

Mode = Literal["", "dice", "deduce", "envelope"]
"""What the teacher has asked to enter in place of the usual answer."""

_IN_ENVELOPE = ("character", "tool", "place")


class TurnPanel(NowPanel):
    drawn = Signal()
    lift_wanted = Signal(object)
    """With the `Covered`."""

    def __init__(self, bridge: Bridge) -> None:
        super().__init__(bridge)
        self.secrets, self.picker = Secrets(bridge), Picker()
        self.help = Paragraph(role="small")
        self.own_input.addWidget(self.picker)
        self.footer.addWidget(self.help)
        self._buttons_ordered = 0
        self.covered: Covered | None = None
        self.turned = 3 if self.view.ending else 0
        """How many of the envelope's cards are face up."""
        self._mode: Mode = ""
        self._first_die: int | None = None
        self.timer = TurnTimer(bridge, self.view.turn_seconds) if self.view.turn_seconds else None
        if self.timer is not None:
            self.body.removeWidget(self.whose_turn)
            top = row(self.whose_turn, self.timer)
            top.setStretch(0, 1)
            self.body.insertLayout(0, top)
        self.picker.picked.connect(self._picked)

    @property
    def view(self) -> SearchView:
        view: SearchView = self.bridge.view
        return view

    @property
    def face_up(self) -> list[str | None]:
        """The envelope as far as the class has seen it."""
        if self._entering_envelope:
            return [self.picker.picks.get(kind) for kind in _IN_ENVELOPE]
        return [card if number < self.turned else None for number, card in enumerate(self.view.envelope or ())]

    def prepare(self) -> Iterator[object]:
        """The first hypothesis would otherwise wait for some twenty buttons and their pictures."""
        view = self.view
        self.answers.prepare(len(view.places) + 1)
        yield from self.picker.prepare({"character": view.characters, "tool": view.tools, "place": view.places})
        self.picker.rehearse({"character": view.characters, "tool": view.tools}, self.answers.width())
        self._order_buttons()

    def begin(self) -> None:
        """The game has changed, so whatever was half entered is dropped."""
        view = self.view
        if not view.ending:
            self.turned = 0
        elif view.ending == "solved" or not view.dealt:
            self.turned = 3
        if self.timer is not None:
            self.timer.setVisible(not view.ending)
            self.timer.hold(False)
        self._set_mode("")

    def cover(self, covered: Covered | None) -> None:
        self.covered = covered
        if covered is None and self.timer is not None:
            self.timer.hold(False)
        self._draw()

    def turn_card(self) -> None:
        if self.view.dealt and self.turned < 3:
            self.turned += 1
            self._draw()

    def press(self, key: str) -> bool:
        return super().press(key) or self.picker.press(key) or (key == "Esc" and self._start_over())

    def _start_over(self) -> bool:
        begun = bool(self.picker.picks) or self._first_die is not None
        if begun:
            self._set_mode("")
        return begun

    @property
    def _entering_envelope(self) -> bool:
        return self.view.envelope_wanted or self._mode == "envelope"

    def _set_mode(self, mode: Mode) -> None:
        self._mode, self._first_die, self.covered = mode, None, None
        self.picker.picks = {}
        self._draw()

    def _draw(self) -> None:
        with laid_out_once(self.body):
            self._fill()
        self.drawn.emit()

    def _fill(self) -> None:
        view, prompt = self.view, self.bridge.prompt
        self._offered: dict[str, tuple[CardView, ...]] = {}
        self._help = ""
        if self.covered is not None:
            rows = self._cover(self.covered)
        elif prompt is None:
            rows = self._envelope_entry() if self._entering_envelope else self._ending()
        elif self._mode == "deduce":
            rows = self._deduction(prompt)
        else:
            self.show_words(prompt.heading, prompt.question, prompt.working, prompt.hints)
            rows = {
                "start": self._dice if view.dealt or self._mode == "dice" else self._box_start,
                "move": self._move,
                "act": self._act,
                "show": self._show_card,
                "answer": self._who_showed,
                "close": self._close,
            }[prompt.awaiting](prompt)
            if view.dealt and view.turn == 1 and not view.record and not self._help:
                self._help = _("Has each team seen its cards? The Hands tab shows or prints them.")
        self.picker.offer(self._offered)
        self.answers.offer(rows)
        say(self.help, self._help)
        self._order_buttons()

    def _order_buttons(self) -> None:
        """Tab follows the eye. Buttons are made as they are first needed, and join at the end."""
        buttons = [one for part in (self.picker, self.answers, self.notice) for one in part.findChildren(AnswerButton)]
        if len(buttons) != self._buttons_ordered:
            self._buttons_ordered = len(buttons)
            for before, after in pairwise(buttons):
                self.setTabOrder(before, after)

    # Getting somewhere

    def _box_start(self, prompt: Prompt) -> Rows:
        self.show_words(prompt.heading, _("Which room, who, and with which tool?"))
        self._offer_cards(self.view.suggest_in)
        if self.view.console_dice:
            dice = self._send("roll", _("Roll the dice"), CHANCE, ENTER)
        else:
            dice = Choice("dice", _("Dice…"), partial(self._set_mode, "dice"), key="R")
        return [[dice, *self._deduce(), self._send("end", _("No hypothesis"), {"do": "end"}, "E", share=1.3)]]

    def _dice(self, prompt: Prompt) -> Rows:
        view, first = self.view, self._first_die
        rows: list[list[Choice]] = []
        if view.console_dice:
            rows.append([self._send("roll", _("Roll the dice"), CHANCE, ENTER, "leading", icon("dice", "on_accent"))])
        else:
            question = _("What does the first die show?") if first is None else _("And the second die?")
            self.show_words(prompt.heading, question, "" if first is None else f"{first} + …")
            rows.append([self._die(face) for face in range(1, 7)])
            rows.append([self._send("roll", _("Let the console roll"), CHANCE, ENTER, picture=icon("dice"))])
            self._help = _("Click each die’s face, or press 1 to 6 twice.")
        keys = {"passage": "T", "stay": "S"}
        rows += [[self.choice(one, keys[one.action["do"]])] for one in prompt.options if one.action["do"] in keys]
        return [*rows, [self._back()] if self._mode else self._deduce()]

    def _die(self, face: int) -> Choice:
        act, name = partial(self._die_shows, face), str(face)
        return Choice(f"die-{face}", name, act, key=name, picture=icon(f"die-{face}"), size="tile")

    def _die_shows(self, face: int) -> None:
        if self._first_die is None:
            self._first_die = face
            self._draw()
        else:
            self.answer({"do": "roll", "dice": [self._first_die, face]})

    def _move(self, prompt: Prompt) -> Rows:
        *rooms, stay = prompt.options
        choices = [self.choice(one, str(key), picture=card_icon(one.action["to"])) for key, one in enumerate(rooms, 1)]
        self._help = _("Or click a marked square or room on the map, or use the arrows and Enter.")
        return [*in_rows(choices, 2), [self.choice(stay, "S")]]

    # Asking and answering

    def _act(self, prompt: Prompt) -> Rows:
        if not self.view.suggest_in:
            return [[self.choice(prompt.options[0], ENTER, look="leading")]]
        self._offer_cards(self.view.suggest_in)
        return [[*self._deduce(), self.choice(prompt.options[0], "E")]]

    def _who_showed(self, prompt: Prompt) -> Rows:
        """A team keeps its number key from turn to turn."""
        *teams, nobody = prompt.options
        choices = [
            self.choice(one, str(one.action["team"] + 1), picture=team_icon(self.view, one.action["team"]))
            for one in teams
        ]
        self._help = _("The question goes round in this order. The teams before the one that showed have passed.")
        return [*in_rows(choices, 1), [self.choice(nobody, "0", picture=icon("close"))]]

    def _show_card(self, prompt: Prompt) -> Rows:
        view = self.view
        assert view.asked is not None
        passed = [
            team.name for team, reply in zip(view.teams, view.record[-1].replies, strict=True) if reply == "passed"
        ]
        if passed:
            say(self.hints, _("{teams} had none of the three.").format(teams=listed(passed)))
        covered = self.secrets.choice_of_card(view.asked)
        return [[self._lift(covered)], [self.choice(prompt.options[0], "C", picture=icon("card"))]]

    def show_card(self, action: Mapping[str, Any]) -> None:
        """The team that asked gets to see it next."""
        asker = self.view.record[-1].team
        if self.answer(action):
            self._cover_between_turns(self.secrets.card_shown(asker))

    def _close(self, prompt: Prompt) -> Rows:
        """Where no dice are needed, the next team's hypothesis can follow at once, and ends this turn."""
        view = self.view
        if view.asker is not None and not (view.dealt and view.walks):
            text = _("If not, enter the next hypothesis, from {team}.")
            self.show_words(prompt.heading, prompt.question, "", [text.format(team=view.teams[view.asker].name)])
            self._offer_cards(view.suggest_in)
            return [[*self._deduce(), self._send("end", _("End the turn"), {"do": "end"}, ENTER)]]
        return [[*self._deduce(), self.choice(prompt.options[0], ENTER, look="leading")]]

    def _offer_cards(self, places: tuple[str, ...]) -> None:
        view = self.view
        self._offered = {"character": view.characters, "tool": view.tools}
        if len(places) > 1 or places != (view.room,):
            self._offered["place"] = tuple(place for place in view.places if place.id in places)

    def _picked(self) -> None:
        view, picks = self.view, dict(self.picker.picks)
        if self._mode == "deduce" or not self.picker.complete:
            self._draw()
        elif self._entering_envelope:
            self.answer({"do": "envelope", **picks})
        else:
            self.answer({"do": "suggest", **({"place": view.room} if view.awaiting != "act" else {}), **picks})

    # Deducing

    def _deduce(self) -> list[Choice]:
        view, text = self.view, _("Deduce…")
        if view.awaiting == "close" and view.team is not None:
            text = _("Deduce: {team}…").format(team=view.teams[view.team].name)
        return [Choice("deduce", text, self._begin_deduction, key="D")] if view.deduce_in else []

    def _begin_deduction(self) -> None:
        """A team that nobody could answer mostly deduces what it has just asked."""
        self._mode = "deduce"
        if self.view.awaiting == "close":
            asked = self.view.record[-1]
            self.picker.picks = {"character": asked.character, "tool": asked.tool}
        self._draw()

    def _deduction(self, prompt: Prompt) -> Rows:
        view, picks = self.view, self.picker.picks
        self._offer_cards(view.deduce_in)
        question = _("What does the team deduce?")
        if "place" not in self._offered:
            question = _("{place}: what does the team deduce?").format(place=cards_of(view)[view.deduce_in[0]].title)
        self.show_words(prompt.heading, question, "", [_("A team deduces only once. If it is wrong, it is out.")])
        ready, action = all(kind in picks for kind in self._offered), {"do": "deduce", **picks}
        if view.dealt:
            look = partial(self._look_in_envelope, action)
            verdicts = [Choice("look", _("Check the envelope"), look, key=ENTER, look="leading", enabled=ready)]
        else:
            self._help = _("The team looks in the envelope alone, and tells you.")
            verdicts = [
                self._send("right", _("It was right"), {**action, "right": True}, "R", enabled=ready),
                self._send("wrong", _("It was wrong"), {**action, "right": False}, "W", enabled=ready),
            ]
        return [[*verdicts, self._back()]]

    def _look_in_envelope(self, action: Mapping[str, Any]) -> None:
        if self.answer(action) and not self.view.ending:
            self._cover_between_turns(self.secrets.wrong_deduction(self.view.record[-1].team))

    # The cover

    def _cover_between_turns(self, covered: Covered) -> None:
        if self.timer is not None:
            self.timer.hold(True)
        self.cover(covered)

    def _cover(self, covered: Covered) -> Rows:
        self.show_words(_("Under the cover"), covered.title, covered.text)
        return [[self._lift(covered)], [Choice("uncover", covered.way_out, partial(self.cover, None), key="Esc")]]

    def _lift(self, covered: Covered) -> Choice:
        """Its key is not Enter, which is pressed out of habit."""
        self._help = _("First make sure that the class cannot see this screen, here or on a projector.")
        lift = partial(self.lift_wanted.emit, covered)
        text = _("Lift the cover") if covered.hand_over.whom is None else _("Hand the laptop over")
        return Choice("lift", text, lift, covered.title, "L", "leading", icon("lock", "on_accent"))

    # The end

    def _envelope_entry(self) -> Rows:
        view = self.view
        self.show_words(self._headline(), _("Open the envelope together. What does it hold?"))
        self._offered = {"place": view.places, "character": view.characters, "tool": view.tools}
        return [[self._back() if self._mode else self._debrief(leading=False)]]

    def _ending(self) -> Rows:
        view = self.view
        if self.turned < 3:
            ask = (_("Ask the class: who can help?"), _("Ask the class: with what?"), _("Ask the class: where?"))
            self.show_words(_("The game is over"), self._headline(), ask[self.turned])
            turn = Choice("turn-card", _("Turn the card over"), self.turn_card, key=ENTER, look="leading")
            return [[turn], [self._debrief(leading=False)]]
        rows, check, count = [[self._debrief(leading=True)]], "", len(view.doubts)
        if not view.dealt:
            check = misfit_text(count)
            rows.append([Choice("mend", _("Enter the envelope again"), partial(self._set_mode, "envelope"), key="E")])
        if count:
            self._help = _("They are listed below. Slips happen, in a team or at the console: nobody is to blame.")
        question = self._headline() if view.ending == "solved" else _("The envelope is open")
        self.show_words(_("The game is over"), question, check)
        return rows

    def _headline(self) -> str:
        outcome = self.bridge.game.outcome(self.bridge.session.state)
        return outcome.headline if outcome else ""

    def _debrief(self, *, leading: bool) -> Choice:
        go = partial(self.bridge.do, ShowPage(page="debrief"))
        key, look = (ENTER, "leading") if leading else ("", "plain")
        return Choice("debrief", _("Go to the debrief"), go, key=key, look=look)

    def _back(self) -> Choice:
        return Choice("back", _("Cancel"), partial(self._set_mode, ""), key="Esc", share=0.8)

    def _send(
        self,
        name: str,
        text: str,
        action: Mapping[str, Any],
        key: str,
        look: str = "plain",
        picture: QIcon | None = None,
        **looks: Any,
    ) -> Choice:
        return Choice(name, text, partial(self.answer, action), "", key, look, picture, **looks)
