from console.phones.place import roster_path
from console.privacy import erase
from tests.ui.driving import RIDGE, click, key, press, settle
from ui.phones.panel import PhonesPanel


def test_a_hike_led_from_a_phone_opens_on_the_phones_and_follows_its_start(window):
    click(window.home.new_buttons[RIDGE])
    press(window, "From my phone")
    press(window, "Continue to the brief")
    tabs = window.view.drawer.contents["sharing"]
    assert tabs.isVisible()
    assert tabs.tabText(tabs.currentIndex()) == "Phones"
    window.view.bridge.do({"do": "start"})
    assert window.view.stages.value() == "play"


def test_the_join_code_is_projected_until_the_game_moves_on(window, playing):
    sharing = playing.sharing
    sharing.phones.switch_on("127.0.0.1")
    assert playing.share_button.text() == "0 of 3 phones"
    click(playing.share_button)
    click(sharing.project_button)
    assert sharing.projector.window.join_code[0].startswith("<svg")
    playing.bridge.act({"do": "roll", "die": 1})
    settle()
    assert sharing.projector.window.join_code is None


def test_erasing_a_session_also_erases_what_was_kept_for_its_phones(window, playing):
    session = playing.session
    playing.sharing.phones.switch_on("127.0.0.1")
    key(window, "1")
    window.go_home()
    roster = roster_path(RIDGE, session.details.started)
    assert roster.exists()
    erase(session.journal.path)
    assert not roster.exists()


def test_neither_the_advice_nor_the_projectors_button_crowds_the_pairing_code(window, playing):
    window.resize(1366, 768)
    playing.sharing.phones.switch_on("127.0.0.1")
    click(playing.share_button)
    panel = window.findChild(PhonesPanel)
    panel.advice.show()
    settle()
    assert panel.pairing.toggle.visibleRegion().boundingRect() == panel.pairing.toggle.rect()
    click(panel.pairing.toggle)
    assert not playing.sharing.project_button.isVisible()
