"""The story, the characters and the players' rules."""

from console.game import brief
from console.game.blocks import Button, Card, Secret, Text, buttons, present, say
from console.games.ridge.scenes import AnyScene
from console.games.ridge.scenes.pictures import art
from console.games.ridge.view import CharacterView
from console.i18n import _, language


def chapters(scene: AnyScene) -> tuple[brief.Chapter, ...]:
    with language(scene.sight.group_language):
        care = _("Anyone may pass on any activity, without giving a reason.")
    cards = tuple(_character(scene, one) for one in scene.spoken.characters)
    remark = _("Each character also has a secret role-play card. Let only its player read it.")
    characters = brief.Chapter(_("Characters"), cards, len(cards), remark=remark if scene.sight.leads else "")
    return brief.story(scene, art("cover"), (care,)), characters, brief.rules(scene)


def _character(scene: AnyScene, character: CharacterView) -> Card:
    label = _("Show role-play card")
    with language(scene.sight.group_language):
        secret = _role_card(character)
        body = present(
            say(character.reason, lead=_("Why you came")),
            say(character.worry, lead=_("What worries you")),
            say("\n".join(f"{skill.title}: {skill.gain}" for skill in character.skills), "small", _("Your skills")),
        )
    show = buttons([Button(label, picture="icons/eye", uncovers=secret) if secret else None])
    player = scene.spoken.players[character.player]
    return Card(character.title, (*body, *present(show)), player, art(f"character-{character.id}"))


def _role_card(character: CharacterView) -> Secret | None:
    if (role := character.role) is None:
        return None
    text = _("At the debate: {attitude}\n\nTo mime: {emotion}").format(attitude=role.attitude, emotion=role.emotion)
    return Secret(_("Role-play card: {character}").format(character=character.title), (Text(text),), character.player)
