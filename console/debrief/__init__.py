"""The debrief of any game: its key moments, its guided path, and what was said."""
