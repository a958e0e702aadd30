"""The hike's sections in the pack editor."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from console.games.ridge.scenes.pictures import art as art_name
from console.games.ridge.words.sentences import gain_text
from console.i18n import _, listed, pgettext, told
from console.model import KeyPath
from ui.editor.common import agenda_box, debrief_deck, reminders_box, story_page
from ui.editor.draft import Draft
from ui.editor.fields import LineField, Number, PickField, Prose, RemarkField, WordList
from ui.editor.form import PackField, PackForm
from ui.editor.groups import Beside, FieldGroup, Repeat
from ui.editor.pictures import PictureChoice
from ui.editor.preview import CardSample
from ui.editor.retelling import CharacterTitle, PictureField
from ui.editor.sections import Data, Deck, EditorSection, FormPage
from ui.games.ridge.editor.effects import character_names, effects_field, gains, sentence
from ui.games.ridge.editor.retelling import retelling_page
from ui.look.pictures import picture_named
from ui.look.theme import colours, scaled


def story() -> EditorSection:
    return story_page(_("Read aloud at the start."))


def cards() -> list[EditorSection]:
    return [_rules(), _characters(), _roles(), _skills(), _events(), _landmarks(), retelling_page()]


def timing() -> EditorSection:
    online = FieldGroup(_("In a video call"), Number("online_minutes", _("Minutes of play"), 1, 600))
    return FormPage(_("Agenda"), [agenda_box("agenda", _("At the table, in minutes")), online], [reminders_box()])


def debrief() -> EditorSection:
    return debrief_deck(Prose("care_text", _("Other wording for care staff, if it needs one")))


def art(subject: str) -> QIcon:
    return picture_named(art_name(subject))


def _rules() -> FormPage:
    bars = FieldGroup(
        _("Energy and Motivation"),
        _Zones(),
        Beside(Number("top", _("Top of each bar"), 3, 30), Number("start", _("Both start at"), 1, 30)),
        Beside(
            Number("red_up_to", _("Red up to"), 0, 30, hint=_("In red, the group is held back.")),
            Number("green_from", _("Green from"), 1, 30, hint=_("Each green bar adds a step.")),
        ),
        key="bars",
    )
    rules = FieldGroup(
        _("Landmarks"),
        Number("landmarks_needed", _("Landmarks needed to win"), 0, 5),
        Number("skip_cost", _("Motivation that it costs to skip a landmark"), 0, 30),
    )
    return FormPage(_("Rules"), [bars], [rules])


def _characters() -> Deck:
    def face(card: Data, _pack: Data) -> CardSample:
        picture = art(f"character-{card['id']}")
        return CardSample(_("Character"), told(card["title"]), told(card["reason"]), told(card["worry"]), picture)

    fields = (
        CharacterTitle("title", _("Title")),
        Prose("reason", _("Why they came")),
        Prose("worry", _("What worries them")),
    )
    return Deck(
        _("Characters"),
        "characters",
        [FieldGroup(_("Character"), *fields, PictureChoice("character", art_name))],
        face,
        least=5,
        most=10,
        new=lambda _pack: {"id": "", "title": _("New character"), "reason": "", "worry": ""},
        note=_("From 5 to 10, shared out among the players."),
    )


def _roles() -> Deck:
    fields = (LineField("emotion", _("An emotion to mime")), Prose("attitude", _("An attitude to take in a debate")))
    return Deck(
        _("Role-play"),
        "roles",
        [FieldGroup(_("Role-play card"), *fields)],
        lambda card, _pack: CardSample(_("Role-play card"), told(card["emotion"]), told(card["attitude"])),
        most=20,
        new=lambda _pack: {"emotion": "", "attitude": ""},
        note=_("They are dealt in secret. You need at least one for each character."),
    )


def _skills() -> Deck:
    def face(card: Data, pack: Data) -> CardSample:
        owner, gain = card["character"], gain_text(card.get("energy", 0), card.get("motivation", 0))
        kind = character_names(pack).get(owner, _("Skill"))
        return CardSample(kind, told(card["title"]), told(card.get("text", "")), gain, art(f"character-{owner}"))

    about = Beside(LineField("title", _("Title")), PickField("character", _("Whose it is"), character_names))
    return Deck(
        _("Skills"),
        "skills",
        [
            FieldGroup(_("Skill"), about, Prose("text", _("Text"))),
            FieldGroup(_("What it gives"), Beside(*gains(), RemarkField(""))),
        ],
        face,
        most=30,
        new=lambda pack: {"id": "", "title": _("New skill"), "character": pack["characters"][0]["id"], "energy": 1},
        note=_("Each can be played once in a game."),
    )


def _events() -> Deck:
    def face(card: Data, _pack: Data) -> CardSample:
        picture = art(f"event-{card['id']}")
        return CardSample(
            _("Event"), told(card["title"]), told(card.get("text", "")), sentence(card["effects"]), picture
        )

    picture = PictureChoice("event", art_name)
    return Deck(
        _("Events"),
        "events",
        [
            FieldGroup(
                _("Event card"), LineField("title", _("Title")), Prose("text", _("Text to read aloud")), picture
            ),
            FieldGroup(_("What happens"), effects_field(can_hold=True)),
        ],
        face,
        least=1,
        most=100,
        new=lambda _pack: {"id": "", "title": _("New event"), "effects": []},
        note=_("One is drawn at each road sign."),
    )


def _landmarks() -> Deck:
    role_play = {None: _("Not used"), "attitude": _("The attitude"), "emotion": _("The emotion")}
    about = FieldGroup(
        _("Landmark"),
        Beside(LineField("title", _("Title")), Number("number", _("Its number on the board"), 1, 5)),
        Prose("text", _("Text to read aloud")),
        Beside(
            PickField("leader", _("Who leads it"), character_names),
            PickField("role_play", _("Role-play cards"), role_play, default=None),
        ),
        PictureField(_("Picture"), "landmark-{}", art_name),
    )
    steps = Repeat(
        "guide",
        "",
        [
            Prose("text", pgettext("of an activity", "Step"), labelled=False),
            Number("seconds", _("Timer, in seconds"), 0, 3600, nothing=_("No timer")),
        ],
        pgettext("of an activity", "Add a step"),
        {pgettext("of an activity", "Step"): {"text": ""}},
        most=12,
        heading=lambda _step, index: pgettext("of an activity", "Step {number}").format(number=index + 1),
    )
    word = LineField("word", _("Secret word"), labelled=False)
    forbidden = WordList("forbidden", _("Forbidden words, with commas"), default=(), labelled=False)
    secrets = Repeat(
        "secrets", "", [Beside(word, forbidden)], _("Add a word"), {_("Secret word"): {"word": ""}}, most=20
    )
    return Deck(
        _("Landmarks"),
        "landmarks",
        [
            about,
            FieldGroup(_("How to run the activity"), steps),
            FieldGroup(_("What comes of it"), effects_field(can_hold=False)),
            FieldGroup(_("Secret words for the leader"), secrets),
        ],
        _landmark_face,
        most=5,
        new=lambda pack: {
            "number": 0,
            "title": _("New landmark"),
            "leader": pack["characters"][0]["id"],
            "effects": [],
        },
        note=_("Up to 5. Place each on the Board tab."),
    )


def _landmark_face(card: Data, _pack: Data) -> CardSample:
    details = [told(step["text"]) for step in card.get("guide", ())]
    if words := [told(secret["word"]) for secret in card.get("secrets", ())]:
        details.append(_("Secret words: {words}").format(words=listed(words)))
    kind, picture = _("Landmark {number}").format(number=card["number"]), art(f"landmark-{card['number']}")
    return CardSample(
        kind, told(card["title"]), told(card.get("text", "")), sentence(card["effects"]), picture, details
    )


class _Zones(PackField):
    def build(self, form: PackForm, at: KeyPath) -> QWidget:
        strip = _Strip(form.draft)
        form.follow(strip.update)
        return strip


class _Strip(QWidget):
    """A bar's levels in their zones' colours, with a dot at the start and a cross where zones overlap."""

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self.setFixedHeight(scaled(56))
        self.setAccessibleName(_("A bar with the zones that are set below"))

    def paintEvent(self, event: QPaintEvent) -> None:
        bars, theme = self._draft.data["bars"], colours()
        width, half = self.width() / bars["top"], self.height() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for level in range(1, bars["top"] + 1):
                red, green = level <= bars["red_up_to"], level >= bars["green_from"]
                cell = QRectF((level - 1) * width + 1, 1, width - 3, half)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.zone_red if red else theme.zone_green if green else theme.zone_grey))
                painter.drawRoundedRect(cell, 4, 4)
                painter.setPen(QColor(theme.surface))
                mark = "×" if red and green else "●" if level == bars["start"] else ""
                painter.drawText(cell, Qt.AlignmentFlag.AlignCenter, mark)
                painter.setPen(QColor(theme.muted))
                painter.drawText(cell.translated(0, half - 2), Qt.AlignmentFlag.AlignCenter, str(level))
