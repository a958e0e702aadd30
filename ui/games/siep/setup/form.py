"""Setting up a lesson. Every answer has a default, so the form can be passed with one click."""

from collections.abc import Mapping
from random import SystemRandom
from typing import Any, Self

from console.games.siep.rules.box import deal, with_play
from console.games.siep.rules.pack import SiepPack
from console.i18n import _, pgettext
from console.model import validated
from console.packs import Agenda
from ui.games.siep.setup.care import Care
from ui.games.siep.setup.teams import USUAL_TEAMS, TeamsForm
from ui.panels.forms import choice_box, field, form_card, holder, number_box
from ui.screens import SetupForm
from ui.widgets import Segmented, column, label, row

TURN_SECONDS = (30, 45, 60, 90, 120)


class LessonSetup(SetupForm):
    def __init__(self, pack: Mapping[str, Any]) -> None:
        super().__init__()
        self._pack = validated(SiepPack, pack)
        self.teams = TeamsForm(self._pack)
        self.care = Care()
        self._agendas = agendas = {"45": self._pack.agenda, "90": self._pack.double_agenda}
        self.lesson = Segmented({key: _("{minutes} min").format(minutes=one.total) for key, one in agendas.items()})
        timers = {seconds: _("{seconds} s").format(seconds=seconds) for seconds in TURN_SECONDS}
        self.timer = choice_box(_("Turn timer"), {None: _("No timer"), **timers})
        self.minutes = number_box(_("Minutes of play"), 1, 600, self._pack.agenda.play)
        self.cards = Segmented({"console": _("Dealt by the console"), "box": _("From the box")})
        self.variant = Segmented({"quick": pgettext("variant of the game", "Quick"), "full": _("Roll and walk")})
        self.board = Segmented({"map": _("On this screen"), "box": _("The printed one")})
        self.dice = Segmented({"console": _("In the console"), "table": _("On the table")})
        self._notes = {topic: label("", "small", wrap=True) for topic in ("lesson", "cards", "variant")}
        self._variant_chosen = False
        self._dice_field = holder(field(_("The dice"), self.dice))
        times = row(field(_("Minutes of play"), self.minutes), field(_("Turn timer"), self.timer))
        game = form_card(
            _("How do you play?"),
            column(field(_("Lesson"), self.lesson), times, self._notes["lesson"], spacing=5),
            field(_("Which variant?"), self.variant, self._notes["variant"]),
            field(_("The cards"), self.cards, self._notes["cards"]),
            field(_("Which board?"), self.board),
            self._dice_field,
        )
        layout = row(self.teams, game, self.care, spacing=12)
        for index, share in enumerate((9, 5, 5)):
            layout.setStretch(index, share)
        self.setLayout(layout)
        self.teams.changed.connect(self._check_names)
        self.teams.count.changed.connect(self._explain)
        self.lesson.changed.connect(self._follow_lesson)
        self.minutes.valueChanged.connect(self._explain)
        self.variant.changed.connect(self._keep_variant)
        self.cards.changed.connect(self._suggest_supplies)
        self.board.changed.connect(self._explain)
        self._explain()

    def setup(self) -> dict[str, Any]:
        chosen = {
            "teams": self.teams.entered(),
            "first": self.teams.first.currentIndex(),
            "map": self.board.value() == "map",
            "quick": self.variant.value() == "quick",
            "dice": self.dice.value(),
            "lesson": int(self.lesson.value()),
            "minutes": None if self.minutes.value() == self._usual_agenda.play else self.minutes.value(),
            "turn_seconds": self.timer.currentData(),
            **self.care.entered(),
        }
        if self.cards.value() == "console":
            dealt = deal(self._pack, [team["character"] for team in chosen["teams"]], SystemRandom())
            chosen["teams"] = [team | hand for team, hand in zip(chosen["teams"], dealt["teams"], strict=True)]
            chosen["envelope"] = dealt["envelope"]
        self.care.remember()
        return chosen

    def head_count(self) -> int | None:
        return self.teams.head_count()

    def take_over(self, earlier: Self) -> None:
        self.teams.take_over(earlier.teams)
        self.care.take_over(earlier.care)
        for mine, theirs in zip(self._choices(), earlier._choices(), strict=True):
            mine.set_value(theirs.value())
        self.timer.setCurrentIndex(earlier.timer.currentIndex())
        changed = earlier.minutes.value() != earlier._usual_agenda.play
        self.minutes.setValue(earlier.minutes.value() if changed else self._usual_agenda.play)
        self._variant_chosen = earlier._variant_chosen
        self._explain()

    @property
    def _usual_agenda(self) -> Agenda:
        return self._agendas[self.lesson.value()]

    def _choices(self) -> tuple[Segmented, ...]:
        return self.lesson, self.variant, self.cards, self.board, self.dice

    def _check_names(self) -> None:
        self.care.check_against(self.teams.people())

    def _follow_lesson(self) -> None:
        self.minutes.setValue(self._usual_agenda.play)
        if not self._variant_chosen:
            self.variant.set_value("quick" if self.lesson.value() == "45" else "full")
        self._explain()

    def _keep_variant(self) -> None:
        self._variant_chosen = True
        self._explain()

    def _suggest_supplies(self) -> None:
        with_box = self.cards.value() == "box"
        self.board.set_value("box" if with_box else "map")
        self.dice.set_value("table" if with_box else "console")
        self._explain()

    def _explain(self) -> None:
        agenda, quick = with_play(self._usual_agenda, self.minutes.value()), self.variant.value() == "quick"
        text = _("Minutes: {brief} to brief, {play} to play, {debrief} to debrief.")
        if agenda.brief + agenda.play + agenda.debrief > self._usual_agenda.total:
            text = _("Minutes: {brief} to brief, {play} to play, {debrief} to debrief. That runs past the bell.")
        self._notes["lesson"].setText(text.format(brief=agenda.brief, play=agenda.play, debrief=agenda.debrief))
        if quick and self.lesson.value() == "45" and len(self.teams.playing()) > USUAL_TEAMS:
            text = _("With this many teams the bell often comes first. The class then opens the envelope together.")
        elif quick:
            text = _("Nobody moves: a team names any room. Best for a single lesson.")
        elif self.lesson.value() == "45":
            text = _("Walking takes time. For a single lesson we suggest the quick variant.")
        else:
            text = _("Teams roll two dice and walk from room to room.")
        self._notes["variant"].setText(text)
        if self.cards.value() == "console":
            self._notes["cards"].setText(_("You need no box. Each team sees only its own hand."))
        else:
            self._notes["cards"].setText(_("You deal, and enter only what everybody hears."))
        self._dice_field.setVisible(not quick and self.board.value() == "map")
