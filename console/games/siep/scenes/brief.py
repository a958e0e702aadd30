"""A word of care, the story, the teams, the cards and the players' rules."""

from dataclasses import replace
from itertools import chain, repeat

from console.game import brief
from console.game.blocks import Card, Own, Text, present, say
from console.games.siep.scenes import AnyScene
from console.games.siep.scenes.pictures import card_art, cover_art
from console.games.siep.scenes.tokens import team_art
from console.games.siep.words.narration import kind_titles
from console.i18n import _, language

_CARE_PICTURES = ("motivation", "book", "pause", "people")


def chapters(scene: AnyScene) -> tuple[brief.Chapter, ...]:
    aloud = _care(scene), brief.story(scene, cover_art()), _teams(scene), _cards(scene), brief.rules(scene)
    return aloud if scene.view.dealt else (_table(scene), *aloud)


def _table(scene: AnyScene) -> brief.Chapter:
    with language(scene.sight.group_language):
        board = _("Put the board in the middle, with the two dice. Each team stands its token on its start square.")
        if scene.view.quick:
            board = _("Put the board where everybody sees the rooms. You need no dice and no tokens.")
        steps = (
            ("dice", _("The board"), board),
            (
                "lock",
                _("The envelope"),
                _("Put one character, one tool and one place in the envelope, without looking."),
            ),
            (
                "shuffle",
                _("The cards"),
                _("Shuffle all the other cards together and deal them out. Hands may differ in size."),
            ),
            ("edit", _("Note sheet"), _("Give each team a note sheet and a pencil.")),
        )
    return brief.table(steps)


def _care(scene: AnyScene) -> brief.Chapter:
    game = scene.game
    with language(scene.sight.group_language):
        promises = zip(game.pack.care, chain(_CARE_PICTURES, repeat("info")), strict=False)
        cards = [Card("", (Text(game.retold(text), "lead"),), picture=f"icons/{name}") for text, name in promises]
        cards.append(Card("", (Text(brief.about_notes(), "lead"),), picture="icons/note"))
        adult, helpline = game.help_contacts
        contacts = present(
            say(adult and _("An adult you can turn to: {adult}").format(adult=adult), "lead"),
            say(helpline and _("A helpline: {helpline}").format(helpline=helpline), "lead"),
        )
    if contacts:
        cards.append(Card("", contacts, picture="icons/lifebuoy", tone="info"))
    chapter = brief.Chapter(_("Before we start"), tuple(cards))
    if not (scene.is_facilitator and game.shared_names()):
        return chapter
    # The console may be projected, so this says neither which name nor whose.
    warning = _(
        "Not to read aloud: somebody in the class shares a name with the story. "
        "Change the names, or have a quiet word first."
    )
    return replace(chapter, warning=warning, own=Own("renaming"))


def _teams(scene: AnyScene) -> brief.Chapter:
    with language(scene.sight.group_language):
        cards = tuple(_team(scene, number) for number in range(len(scene.view.teams)))
    chapter = brief.Chapter(_("Teams"), cards, 2 if len(cards) in (2, 4) else 3, about_players=True)
    if not scene.sight.leads:
        return chapter
    if scene.view.dealt:
        remark = _("The console has dealt. Teams see their hands on paper, on phones, or one by one on this screen.")
        return replace(chapter, remark=remark, paper=_("Print the hands…"))
    remark = _("Each team needs a note sheet: from the box, printed here, or on a phone.")
    return replace(chapter, remark=remark, paper=_("Print note sheets…"))


def _team(scene: AnyScene, number: int) -> Card:
    box, team = scene.game.box, scene.game.box.teams[number]
    body = present(
        say(box.title(team.character) if team.name or box.setup.animal_teams else "", "muted"),
        say(", ".join(name.replace(" ", "\N{NO-BREAK SPACE}", 1) for name in team.members if name)),
        Text(_("This team begins"), "strong", tone="info") if number == box.setup.first else None,
    )
    return Card(box.team_name(number), body, picture=team_art(scene.view, number))


def _cards(scene: AnyScene) -> brief.Chapter:
    view, kinds = scene.spoken, []
    with language(scene.sight.group_language):
        for title, cards in zip(kind_titles(), (view.characters, view.tools, view.places), strict=True):
            each = (Card(one.title, present(say(one.text, "small")), picture=card_art(one.id)) for one in cards)
            kinds.append(Card(title, tuple(each)))
    remark = ""
    if scene.sight.leads and not view.dealt and any(map(scene.game.box.is_ours, view.cards)):
        remark = _("A card with a line of text under it is our stand-in. Your box may call it something else.")
    return brief.Chapter(_("Cards"), tuple(kinds), len(kinds), remark=remark)
