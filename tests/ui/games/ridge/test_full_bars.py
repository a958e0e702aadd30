def test_a_skill_on_a_full_bar_is_asked_about_and_told_with_its_real_gain(sit):
    me = sit(energy=11)
    me.click("skill-first-aid")
    assert "would give only +1 Energy" in me.notice()
    assert me.view.energy == 11
    me.click("anyway")
    assert me.table.recent.accessibleDescription().endswith("First Aid: +1 Energy (Energy is full)")
    me.click("skill-pep-talk")
    assert (me.notice(), me.view.motivation) == (None, 10)


def test_a_drawn_card_shows_what_it_really_gave(sit):
    me = sit(energy=12)
    me.given("draw", card="berries", force=True)
    assert me.table.recent.accessibleDescription().endswith("No change (Energy is full).")
