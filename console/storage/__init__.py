"""Files: written whole, a session's journal, and where sessions are kept."""
