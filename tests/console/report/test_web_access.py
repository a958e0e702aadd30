"""The web pages that people are sent pass axe-core, on a laptop and on a phone."""

import pytest

from console.examples import example_session
from console.games import FOLDERS
from console.printing import handouts
from console.printing.html import write_handout
from console.printing.parts import imprint
from console.report import html
from console.report.compose import compose
from tests.axe import serious_findings
from tests.phones.browsing import CHROMIUM

pytestmark = [pytest.mark.browser, pytest.mark.skipif(CHROMIUM is None, reason="Chromium is not installed")]


@pytest.fixture(scope="module")
def findings():
    from playwright.sync_api import sync_playwright

    def inspect(source, width, scheme="light"):
        page.set_viewport_size({"width": width, "height": 768})
        page.emulate_media(color_scheme=scheme)
        page.set_content(source.decode())
        page.evaluate("document.querySelectorAll('details').forEach((one) => { one.open = true; })")
        return serious_findings(page)

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=CHROMIUM, args=["--no-proxy-server"]).new_page()
        yield inspect


def test_the_check_can_fail(findings):
    assert any(one.startswith("image-alt") for one in findings(b'<img src="data:,">', 360))


@pytest.mark.parametrize(("copy", "width"), [("participants", 1366), ("private", 360), ("funder", 360)])
@pytest.mark.parametrize("game_id", FOLDERS)
def test_a_report(findings, game_id, copy, width):
    assert findings(html.write(compose([example_session(game_id)], copy).document), width) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("game_id", FOLDERS)
def test_a_handout(findings, game_id, scheme):
    game = (session := example_session(game_id)).game
    first = handouts(game, session.history.steps[1].state)[0]
    assert findings(write_handout(first, imprint(game)), 360, scheme) == []
