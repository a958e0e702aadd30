"""The play surface: the facilitator's scene of any game, laid out beside that game's board."""
