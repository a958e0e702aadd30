"""What each game brings to the window. Nothing outside a game's own folders imports it."""
