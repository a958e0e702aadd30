"""The console's own process is killed, and a phone in Chromium is left to find its way back."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from console.session import Session
from console.storage.library import new_session_path
from tests.phones.browsing import confirm, see, tap
from tests.phones.rig import search

pytestmark = pytest.mark.browser

CONSOLE = """
import sys
from pathlib import Path
from console.phones import host
from ui.app import application
from ui.shell.main_window import MainWindow

host.USUAL_PORT = 0  # Other tests may want the usual one.
app = application()
window = MainWindow()
window.open_session(Path(sys.argv[1]))
phones = window.view.sharing.phones
if sys.argv[2] == "first":
    phones.switch_on("127.0.0.1")
else:
    window.view.bridge.do({"do": "suggest", "place": "gym", "character": "teacher", "tool": "helpline"})
print(phones.join_url, flush=True)
app.exec()
"""


@contextmanager
def console_until_killed(path, run):
    command = [sys.executable, "-c", CONSOLE, str(path), run]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=Path(__file__).parents[2]) as process:
        try:
            yield process.stdout.readline().strip()
        finally:
            process.kill()


def test_a_team_gets_its_seat_and_its_marks_back_after_a_kill(browser):
    session = Session.new(search(quick=True))
    path = new_session_path("siep", session.details.started)
    session.save_as(path)
    session.enter("play")
    session.close()

    def story():
        with console_until_killed(path, "first") as url:
            phone = browser.phone(url)
            tap(phone, "Foxes")
            confirm(phone)
            tap(phone.locator("nav"), "Note sheet")
            tap(phone.get_by_role("group", name="Coach"), "We think so")
            phone.locator('[aria-pressed="true"].yes').wait_for()
        see(phone, "Connection lost")
        with console_until_killed(path, "again") as url_again:
            assert url_again == url
            see(phone, "Which card do you show?")
            assert phone.locator("#who").inner_text() == "Foxes"
            assert phone.get_by_role("group", name="Coach").locator('[aria-pressed="true"].yes').is_visible()

    browser.play(story)
