"""Simulated games a second on one core, and whether memory grows with their number."""

import time
import tracemalloc

from console.packs import shipped_pack
from console.simulation.runner import Study, simulate


def games_a_second(name, games):
    """By the processor's time, so that other programs do not count."""
    started = time.process_time()
    played = simulate(Study(shipped_pack(name), games)).done
    return played / (time.process_time() - started)


def peak_kilobytes(games):
    study = Study(shipped_pack("resilience-ridge"), games)
    tracemalloc.start()
    simulate(study)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1024


def measure():
    return [
        ("resilience-ridge: simulated, one core", games_a_second("resilience-ridge", 1000), "games/s"),
        ("siep: simulated, one core", games_a_second("siep", 60), "games/s"),
        *((f"Peak memory for --games {games}, beyond start-up", peak_kilobytes(games), "kB") for games in (100, 1000)),
    ]
