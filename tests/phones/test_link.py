"""The console's side: the panel, the status, and coming back after a restart."""

import os
import socket
import subprocess
import sys

import pytest

from console.phones.place import roster_path
from console.session import Session
from tests.phones.rig import LOOPBACK, hike, search, until
from tests.ui.driving import click, press, visible_text
from ui.phones import panel as panel_module
from ui.phones.networks import networks
from ui.phones.panel import PhonesPanel
from ui.shell.session_view import SessionView


@pytest.fixture
def shown(qtbot):
    def show(console):
        panel = PhonesPanel(console.link)
        qtbot.addWidget(panel)
        panel.resize(396, 620)
        panel.show()
        return panel

    return show


def roster_of(console):
    return roster_path(console.session.game.id, console.session.details.started)


def test_no_server_is_loaded_until_it_is_switched_on():
    program = """
import sys
from PySide6.QtWidgets import QApplication
from console.games import game_class
from console.session import Session
from ui.bridge import Bridge
from ui.phones import PhoneLink
app = QApplication([])
link = PhoneLink(Bridge(Session.new(game_class("siep")({}))))
print(link.on, link.status(), *sorted({"aiohttp", "segno", "console.phones.room"} & set(sys.modules)))
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "False Phones"


def test_the_panel_starts_the_server_shows_a_drop_and_frees_a_seat(serve, dial, shown):
    console, urls = serve(hike()), []
    panel, link = shown(console), console.link
    link.join_changed.connect(lambda: urls.append(link.join_url))
    press(panel, "Switch off")
    panel.network.setCurrentIndex(panel.network.findData(LOOPBACK))
    assert panel.network.currentData() == LOOPBACK
    press(panel, "Let phones join")
    assert urls == ["", panel.join_code.url]
    _ada, bo = (dial(link.join_url).sit(number) for number in (0, 1))
    until(lambda: link.status() == "2 of 5 phones")
    bo.hang_up()
    until(lambda: link.status() == "1 phone offline")
    assert "Connection lost" in visible_text(panel.seats[0].places[1])
    click(panel.seats[0].places[1].free)
    until(lambda: link.status() == "1 of 5 phones")
    assert "Take your seat" in dial(link.join_url, token=bo.token).page


def test_the_pairing_code_is_covered_again_once_used_or_out_of_sight(serve, dial, shown):
    console = serve(hike())
    panel = shown(console)
    assert not panel.pairing.code.url
    press(panel, "Show the pairing code")
    url = panel.pairing.code.url
    assert url.rpartition("-")[2] not in console.link.join_url + visible_text(panel)
    dial(url).lead()
    until(lambda: not panel.pairing.code.isVisible())
    press(panel, "Show the pairing code")
    url = panel.pairing.code.url
    panel.hide()
    assert "trouble" in dial(url).parts["welcome"]


def test_when_nobody_connects_the_panel_says_what_to_try(serve, dial, shown, monkeypatch):
    monkeypatch.setattr(panel_module, "PATIENCE_MS", 10)
    console = serve(hike())
    panel = shown(console)
    until(lambda: all(word in visible_text(panel) for word in ("same Wi-Fi", "hotspot", "firewall")))
    dial(console.link.join_url)
    until(lambda: not panel.advice.isVisible())


def test_seats_and_marks_come_back_and_no_token_is_in_any_file(serve, dial, home):
    console = serve(search())
    url = console.link.join_url
    foxes = dial(url).sit(1)
    foxes.ask("mark", card="office", mark="yes")
    console.close()
    session_file = console.session.journal.path.read_bytes()
    assert url.partition("#")[2].encode() not in session_file
    assert not any(foxes.token.encode() in path.read_bytes() for path in home.rglob("*") if path.is_file())
    console.reopen()
    assert console.link.join_url == url
    until(lambda: console.standings() == ["free", "dropped", "free"])
    again = dial(url, token=foxes.token)
    assert again.parts["page"]["who"] == "Foxes"
    assert '"mark": "yes"' in again.page


def test_a_crash_leaves_a_roster_that_brings_the_seats_back(serve, dial):
    console = serve(hike())
    cy = dial(console.link.join_url).sit(2)
    as_left = roster_of(console).read_bytes()
    console.close()
    roster_of(console).write_bytes(as_left)
    console.reopen()
    assert dial(console.link.join_url, token=cy.token).parts["page"]["who"] == "Cy"


@pytest.mark.parametrize("since", ["switched off", "days ago", "damaged"])
def test_the_server_stays_off(serve, since):
    console = serve(hike())
    if since == "switched off":
        console.link.switch_off()
    console.close()
    if since == "days ago":
        os.utime(roster_of(console), (0, 0))
    if since == "damaged":
        roster_of(console).write_text('{"on": true, "port": "')
    console.reopen()
    assert not console.link.on


def test_it_waits_for_its_network_to_come_back(serve, monkeypatch):
    console, present = serve(hike()), []
    console.close()
    monkeypatch.setattr("ui.phones.link.RETRY_MS", 10)
    monkeypatch.setattr("ui.phones.networks.networks", lambda: present)
    console.reopen()
    assert console.link.status() == "Phones: no network"
    present += [one for one in networks() if one.address == LOOPBACK]
    until(lambda: console.link.on)
    assert console.link.trouble == ""


def test_a_port_that_has_been_taken_is_replaced_and_the_facilitator_told(serve, dial):
    console = serve(hike())
    url = console.link.join_url
    dial(url).sit(0)
    console.close()
    with socket.create_server((LOOPBACK, int(url.partition("/#")[0].rpartition(":")[2]))):
        console.reopen()
    assert console.link.join_url not in ("", url)
    assert "The address has changed" in console.link.trouble


def test_start_on_the_phone_starts_the_clock_and_turns_the_window_to_play(qtbot, dial):
    view = SessionView(Session.new(hike(mode="mobile")))
    qtbot.addWidget(view)
    link = view.sharing.phones
    link.switch_on(LOOPBACK)
    try:
        assert dial(link.offer_pairing()).lead().ask("start") is None
        assert view.session.clock.running
        assert view.stages.value() == "play"
    finally:
        view.let_go()
        view.session.close()
