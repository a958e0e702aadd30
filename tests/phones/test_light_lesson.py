from console.games.siep.game import Siep
from tests.phones.rig import until


def test_a_light_lesson_is_led_from_a_phone_and_followed_on_a_teams(serve, dial):
    console = serve(Siep({"light": True, "animal_teams": True}))
    leader, team = dial(console.link.offer_pairing()).lead(), dial(console.link.join_url).sit(1)
    until(lambda: "Solved…" in leader.page)
    assert leader.act(do="end") is None
    until(lambda: "Turn 2 · Team Whale" in team.page)
    assert "Solved…" not in team.page
    until(lambda: "Turn 2 · Team Whale" in leader.page)
    assert leader.act(do="solved", team=1) is None
    until(lambda: "Team Whale found who can help" in team.page)
