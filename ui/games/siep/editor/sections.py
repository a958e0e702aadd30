"""SIEP's sections in the pack editor."""

from collections.abc import Callable
from functools import partial

from console.games.siep.scenes.pictures import card_art, cover_art
from console.i18n import _, pgettext, told
from ui.editor.common import agenda_box, debrief_deck, paragraphs, reminders_box, story_page
from ui.editor.fields import LineField, Prose, RemarkField
from ui.editor.groups import FieldGroup
from ui.editor.pictures import PictureChoice
from ui.editor.preview import CardSample
from ui.editor.retelling import CharacterTitle, PictureField
from ui.editor.sections import Data, Deck, EditorSection, FormPage
from ui.look.pictures import picture_named


def story() -> EditorSection:
    note = _("Read aloud at the start. “Filippo” and “Michela” are replaced by the names chosen at set-up.")
    care = FieldGroup(_("Ground rules"), RemarkField(_("Read aloud before the story.")), paragraphs("care"))
    cover = PictureField(pgettext("picture beside the story", "Cover"), "cover", lambda _subject: cover_art())
    return story_page(
        note,
        [care, FieldGroup(_("Picture"), cover)],
        [Prose("safeguarding", _("For the teacher: what to do with a real disclosure"))],
    )


def cards() -> list[EditorSection]:
    return [
        _deck(_("Characters"), "characters", _("Who can help?"), 6, 6, _("There are always six, one for each start.")),
        _deck(_("Tools"), "tools", _("With what?"), 2, 20, _("More tools make a longer game."), _new_tool),
        _deck(_("Places"), "places", _("Where?"), 9, 9, _("There are always nine, one for each room on the board.")),
    ]


def timing() -> EditorSection:
    lessons = [
        agenda_box("agenda", _("A single lesson, in minutes")),
        agenda_box("double_agenda", _("A double lesson, in minutes")),
    ]
    return FormPage(_("Agenda"), lessons, [reminders_box()])


def debrief() -> EditorSection:
    return debrief_deck()


def _deck(
    title: str, key: str, kind: str, least: int, most: int, note: str, new: Callable[[Data], Data] | None = None
) -> Deck:
    name = (CharacterTitle if key == "characters" else LineField)("title", _("Title"))
    picture = PictureChoice("card", lambda subject: card_art(subject.removeprefix("card-")))
    fields = [FieldGroup(_("Card"), name, Prose("text", _("How this can help")), picture)]
    return Deck(title, key, fields, partial(_face, kind), least=least, most=most, new=new, note=note)


def _new_tool(_pack: Data) -> Data:
    return {"id": "", "title": _("New tool")}


def _face(kind: str, card: Data, _pack: Data) -> CardSample:
    return CardSample(
        kind, told(card["title"]), told(card.get("text", "")), picture=picture_named(card_art(card["id"]))
    )
