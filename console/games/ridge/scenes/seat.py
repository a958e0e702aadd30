"""What one player has of their own."""

from collections.abc import Iterator
from dataclasses import replace

from console.game.blocks import Block, Card, Fold, Text, buttons, present, say
from console.games.ridge.scenes import AnyScene, activity
from console.games.ridge.scenes.decks import skill_button
from console.games.ridge.scenes.pictures import art
from console.games.ridge.view import CharacterView, HikeView
from console.i18n import _


def urgent(scene: AnyScene) -> tuple[Card, ...]:
    landmark = scene.view.landmark_reached
    if landmark is None or landmark.player != scene.sight.viewer.seat:
        return ()
    return (Card(_("You lead this activity"), over=landmark.title, tone="warning", name="leading"),)


def cards(scene: AnyScene) -> Iterator[Block | None]:
    view = scene.view
    yield from (_character(one, view) for one in view.characters if one.player == scene.sight.viewer.seat)
    led = [one for one in view.landmarks if one.card and one.number != view.landmark_now]
    if led:
        yield Card(_("Your landmarks"), tuple(Fold(one.title, (activity.guide(scene, one),)) for one in led))


def _character(character: CharacterView, view: HikeView) -> Card:
    body: list[Block | None] = [say(character.reason), say(character.worry)]
    if role := character.role:
        sides = (Text(role.attitude, lead=_("Attitude")), Text(role.emotion, lead=_("Emotion")))
        body.append(Card(_("Your role-play card"), sides, _("Keep it to yourself"), tone="info"))
    for skill in character.skills:
        play = skill_button(view, skill, _("Play: {skill}").format(skill=skill.title))
        body += [buttons([replace(play, action=None) if skill.used else play]), say(skill.text, "muted")]
    return Card(character.title, present(*body), _("Your character"), art(f"character-{character.id}"))
