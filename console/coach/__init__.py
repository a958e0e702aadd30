"""Help for the facilitator: the forecast and its remedies, and the rehearsal."""
