"""The sections that every game's pack has, and the order of the editor's tabs."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from console.i18n import _, ngettext, pgettext, told
from ui.editor.draft import Draft
from ui.editor.fields import Line, Number, Pick, Prose, Remark, Tick
from ui.editor.form import Field
from ui.editor.groups import Beside, Box, Repeat
from ui.editor.preview import Face
from ui.editor.sections import Custom, Data, Deck, Page, Section
from ui.panels.stages import stage_titles
from ui.screens import screens_of


def sections_of(game_id: str) -> list[Section]:
    game = screens_of(game_id).editor_sections()
    return [
        game.story,
        Custom(_("Board"), _board, ("board", "photo")),
        *game.cards,
        game.timing,
        game.debrief,
        Custom(pgettext("how fair a game is", "Balance"), _balance),
    ]


def _board(draft: Draft) -> QWidget:
    from ui.editor.board import BoardEditor

    return BoardEditor(draft)


def _balance(draft: Draft) -> QWidget:
    from ui.editor.balance.tab import BalancePanel

    return BalancePanel(draft)


def paragraphs(key: str, least: int = 0) -> Repeat:
    name = _("Paragraph")
    fields = [Prose(None, name, labelled=False)]
    return Repeat(key, "", fields, _("Add a paragraph"), {name: ""}, most=20, least=least)


def story_page(story_note: str, left: Sequence[Field] = (), help_fields: Sequence[Field] = ()) -> Page:
    story = Box(_("Story"), Line("title", _("Name of the pack")), Remark(story_note), paragraphs("story", 1))
    support = Box(_("Looking after people"), Prose("help", _("Where players can find help")), *help_fields)
    credit = Box(
        pgettext("who made the game", "Credit"),
        Prose("credit", _("Who made it"), hint=_("Keep the game’s authors, and add your own name after them.")),
        Prose("licence", _("Licence")),
        Prose("unofficial", _("What is not from the published game")),
    )
    return Page(_("Story"), [story, *left], [credit, support])


def agenda_box(key: str, title: str) -> Box:
    stages = {stage: stage_titles()[stage] for stage in ("brief", "play", "debrief")} | {"total": _("Whole session")}
    numbers = Beside(*(Number(stage, name, 1, 600) for stage, name in stages.items()))
    return Box(title, numbers, Remark(_spare_minutes), key=key)


def reminders_box() -> Box:
    minutes = [Number(None, _("Minutes left"), 1, 600, labelled=False)]
    return Box(
        _("Reminders"),
        Remark(_("The clock reminds you when this many minutes of play are left.")),
        Repeat("reminders", "", minutes, _("Add a reminder"), {_("Reminder"): 1}, most=10),
    )


def _spare_minutes(agenda: Data) -> str:
    spare = max(0, agenda["total"] - agenda["brief"] - agenda["play"] - agenda["debrief"])
    return ngettext(
        "That leaves {count} minute for welcome, break and close.",
        "That leaves {count} minutes for welcome, break and close.",
        spare,
    ).format(count=spare)


def _purposes() -> dict[str, str]:
    return {
        "theme": _("Looking back at the game"),
        "transfer": _("Taking it into real life"),
        "closing": pgettext("last part of the debrief", "Closing"),
    }


def debrief_deck(*other_wordings: Field) -> Deck:
    question = {"id": "", "text": ""}
    questions = Repeat(
        "questions",
        "",
        [
            Prose("text", _("Question"), labelled=False),
            *other_wordings,
            Tick("starter", _("A good one to start with")),
        ],
        _("Add a question"),
        {_("Question"): question},
        most=50,
        least=1,
        heading=lambda _question, index: _("Question {number}").format(number=index + 1),
    )
    about = Beside(Line("title", _("Title")), Pick("purpose", _("Purpose"), _purposes(), default="theme"))
    return Deck(
        stage_titles()["debrief"],
        "themes",
        [
            Box(pgettext("of the debrief", "Theme"), about, Prose("coaching", _("A tip for the facilitator"))),
            Box(_("Questions"), questions),
        ],
        _theme_face,
        least=1,
        most=20,
        new=lambda _pack: {"id": "", "title": pgettext("of the debrief", "New theme"), "questions": [question]},
        ordered=True,
        note=_("Themes come up in this order."),
    )


def _theme_face(theme: Data, _pack: Data) -> Face:
    questions = [told(question["text"]) for question in theme["questions"] if question["text"]]
    kind = _purposes()[theme.get("purpose", "theme")]
    return Face(kind, told(theme["title"]), told(theme.get("coaching", "")), details=questions)
