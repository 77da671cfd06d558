"""What the benchmarks share: building the baselines, timing in turns, and printing a ratio."""

import os
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))
HANOI = TARGET / "release" / "hanoi"


def baseline(name: str, optimisation: str) -> Path:
    """Compiles a program of bench/baselines and gives its path."""
    program = TARGET / "bench" / name
    program.parent.mkdir(parents=True, exist_ok=True)
    source = ROOT / "bench" / "baselines" / f"{name}.c"
    subprocess.run([os.environ.get("CC", "cc"), optimisation, source, "-o", program], check=True)
    return program


def best_seconds(*jobs: Callable[[], object], rounds: int = 5) -> list[float]:
    """Each job's best wall time. They take turns, so that a busy moment spoils none of them."""
    best = [float("inf")] * len(jobs)
    for _ in range(rounds):
        for index, job in enumerate(jobs):
            began = time.perf_counter()
            job()
            best[index] = min(best[index], time.perf_counter() - began)
    return best


def report(work: str, figure: float, target: str = "", unit: str = "×") -> None:
    """Prints one figure beside its target."""
    print(f"{work:<76}{figure:>9.2f}{unit:<5}{target and f'target {target}'}", flush=True)
