"""The tab on which the hike gets other words and other pictures."""

from console.games.ridge.scenes.pictures import art
from console.i18n import _, pgettext
from console.i18n.retelling import own_picture
from ui.editor.fields import LineField, RemarkField
from ui.editor.groups import Beside, FieldGroup
from ui.editor.retelling import PictureField
from ui.editor.sections import FormPage


def retelling_page() -> FormPage:
    names = {
        "hike": pgettext("in a list of words", "hike"),
        "mountain": pgettext("in a list of words", "mountain"),
        "summit": pgettext("in a list of words", "summit"),
        "camp": pgettext("in a list of words", "camp"),
        "sign": pgettext("in a list of words", "road sign"),
    }
    rows = (
        Beside(
            LineField("one", _("Instead of “{word}”").format(word=name)),
            LineField("many", _("Plural, if it is irregular")),
            key=key,
        )
        for key, name in names.items()
    )
    note = _(
        "Write each as in the middle of a sentence, without an article. In English they replace ours everywhere. "
        "In other languages they stand beside ours."
    )
    subjects = {
        "cover": pgettext("picture beside the story", "Cover"),
        "backdrop": _("Behind the board"),
        "pawn": _("The group"),
        "start": pgettext("square on the board", "Start"),
        "camp": _("Camp"),
        "sign": _("Road sign"),
        "summit": _("Summit"),
    }
    pictures = (PictureField(name, subject, _art) for subject, name in subjects.items())
    return FormPage(
        _("Retelling"),
        [FieldGroup(_("Your own words"), RemarkField(note), *rows, key="words")],
        [FieldGroup(_("Your own pictures"), RemarkField(_("A card’s picture is chosen on its own tab.")), *pictures)],
    )


def _art(subject: str) -> str:
    """Our own scenery is drawn to fit each board, and so has no picture to show."""
    return art(subject) if subject != "backdrop" or own_picture(subject) else ""
