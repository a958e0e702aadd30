"""Sitting at SIEP's table in the real window."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from console.games import game_class
from console.session import Session
from tests.ui.driving import TestTime, click, key, lift_cover, settle, take_back
from ui.blocks.faces import FaceRow

ENVELOPE = ["head-teacher", "support-plan", "classroom"]
HANDS = {
    "friend": ["gym", "parent", "trust-box", "office", "art-room", "coach", "class-circle"],
    "teacher": ["courtyard", "bathroom", "counsellor", "computer-room", "library", "friend"],
    "coach": ["helpline", "listening", "teacher", "canteen", "screenshots", "block-and-report"],
}
NAMES = ("Owls", "Foxes", "Otters")
_KEYS = {"⏎": Qt.Key.Key_Return, "⎋": Qt.Key.Key_Escape, "⌫": Qt.Key.Key_Backspace, "↓": Qt.Key.Key_Down}


def sit_down(window, dealt=True, hands=HANDS, language="", **setup):
    teams = [{"character": one, "name": name} for one, name in zip(hands, NAMES, strict=True)]
    if dealt:
        teams = [{**team, "hand": hands[team["character"]]} for team in teams]
        setup["envelope"] = ENVELOPE
    session = Session.new(game_class("siep")({"teams": teams, **setup}), TestTime(), language=language)
    session.enter("play")
    window.show_session(session)
    settle()
    return window.view.pages["play"].table


def keys(table, pressed):
    """With "↩", the teacher takes the laptop back, and with "↑" a team lifts the cover."""
    for one in pressed:
        if one == "↩":
            take_back(table.window())
        elif one == "↑":
            lift_cover(table.window())
        else:
            key(table.window(), _KEYS.get(one, one))


def in_sight(table):
    rows = table.window().findChildren(FaceRow, "secret-cards")
    ids = {card.title: card.id for card in table.bridge.scene.view.cards.values()}
    return [ids[face.title] for one in rows if one.isVisible() for face in one.faces]


def offered(table, name):
    return next((one for one in table.window().findChildren(QAbstractButton, name) if one.isVisible()), None)


def choose(table, *names):
    for name in names:
        click(offered(table, name))


def click_spot(table, spot):
    QTest.mouseClick(table.board.school, Qt.MouseButton.LeftButton, pos=table.board.school.point_of(spot).toPoint())
    settle()


def open_tab(table, title):
    bar = table.tabs.tabBar()
    index = next(one for one in range(bar.count()) if bar.tabText(one) == title and bar.isTabVisible(one))
    QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.tabRect(index).center())
    settle()


def every_word(parent):
    """Of hidden widgets too."""
    words = []
    for one in parent.findChildren(QWidget):
        text = one.text() if isinstance(one, QLabel | QAbstractButton) else ""
        words += [text, one.objectName(), one.toolTip(), one.accessibleName(), one.accessibleDescription()]
    return [word for word in words if word]
