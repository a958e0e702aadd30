"""The audience window through both games, and its controls on the console."""

from console.examples import example_session
from console.game import FACILITATOR
from console.games import FOLDERS
from console.session import Session
from tests.ui.driving import RIDGE, TestTime, click
from tests.ui.tours.ridge import arrive_at, begin, given

TYPED = ("Ada", "Dee", "Resilience", "Ridge")


def opened(view):
    projector = view.sharing.projector
    projector.set_animated(False)
    projector.set_open(True)
    projector.window.resize(1280, 720)
    return projector.window


def caught_up(screen):
    screen.redraw()
    return screen


def tour(window):
    view = begin(window, mode="online")
    screen = opened(view)
    given(view, "roll", die=6)
    yield "move", caught_up(screen)
    given(view, "draw", card="snowfall", force=True)
    yield "card beside the board", caught_up(screen)
    click(view.share_button)
    yield "controls", view.drawer

    view = begin(window, mode="online", map=False)
    screen = opened(view)
    given(view, "draw", card="dangerous-path", force=True)
    yield "card", caught_up(screen)
    for landmark in range(1, 6):
        arrive_at(view, landmark)
        yield f"landmark {landmark}", caught_up(screen)
        given(view, "end-turn")
    given(view, "roll", die=6)
    yield "beside a box", caught_up(screen)
    given(view, "found", summit=True)
    yield "won", caught_up(screen)
    view.sharing.projector.toggle_curtain()
    yield "curtain", screen
    for game in FOLDERS:
        yield from _example(window, game)


def _example(window, game):
    example = example_session(game).snapshot()
    window.go_home()
    window.show_session(Session.new(example.game.without_names(), TestTime()))
    view = window.view
    screen = opened(view)
    for part, tab in enumerate(view.pages["brief"].tabs):
        tab.click()
        yield f"{game} brief {part}", caught_up(screen)
    if game != RIDGE:
        view.show_page("play")
        seen = set()
        for step in example.history.steps[1:]:
            view.session.act(step.action)
            prompt = view.session.game.prompt(view.session.state, FACILITATOR)
            if (awaiting := prompt.awaiting if prompt else "end") not in seen:
                seen.add(awaiting)
                view.bridge.record_changed.emit("")
                yield f"{game} {awaiting}", caught_up(screen)
