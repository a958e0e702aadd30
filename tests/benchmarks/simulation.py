"""Simulated games a second on one core, and whether memory grows with their number."""

import resource
import time

from console.packs import shipped_pack
from console.simulation.runner import Study, simulate


def games_a_second(name, games):
    """By the processor's time, so that other programs do not count."""
    started = time.process_time()
    played = simulate(Study(shipped_pack(name), games)).done
    return played / (time.process_time() - started)


def peak_megabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def measure():
    rows = []
    for games in (400, 4000):
        rows.append((f"resilience-ridge, --games {games}", games_a_second("resilience-ridge", games), "games/s"))
        rows.append(("Peak memory so far", peak_megabytes(), "MB"))
    return [*rows, ("siep, --games 60", games_a_second("siep", 60), "games/s")]
