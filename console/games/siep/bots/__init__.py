"""Simulated players, for the simulator, the coach and the rehearsal."""
