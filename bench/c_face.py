"""Filling a reused buffer of moves from C, through the shared library."""

import os
import subprocess
from pathlib import Path

from timing import ROOT, TARGET, baseline, best_seconds, report

# Each program runs long enough for its start-up not to count; the rates are per move.
TEXTBOOK_DISKS = 28
DISKS = 31


def build() -> Path:
    subprocess.run(["make", "--silent", "libhanoi"], cwd=ROOT, check=True)
    library, program = TARGET / "c" / "release", TARGET / "bench" / "c_face"
    flags = [f"-I{ROOT / 'include'}", f"-L{library}", f"-Wl,-rpath,{library}", "-lhanoi"]
    source = ROOT / "bench" / "c_face.c"
    subprocess.run([os.environ.get("CC", "cc"), "-O3", source, *flags, "-o", program], check=True)
    return program


def checksum(program: Path, disks: int, job: str) -> bytes:
    return subprocess.run([program, str(disks), job], check=True, capture_output=True).stdout


def main() -> None:
    textbook, program = baseline("textbook", "-O3"), build()
    if checksum(program, 20, "fill") != checksum(textbook, 20, "fill"):
        raise SystemExit("libhanoi and textbook.c give different moves")
    ours, memcpy, theirs = best_seconds(
        lambda: checksum(program, DISKS, "fill"),
        lambda: checksum(program, DISKS, "memcpy"),
        lambda: checksum(textbook, TEXTBOOK_DISKS, "fill"),
    )
    filling = "Filling 4,096 moves from C, against"
    report(f"{filling} textbook.c", theirs * 2 ** (DISKS - TEXTBOOK_DISKS) / ours, "≥ 10×")
    report(f"{filling} memcpy", memcpy / ours, "≥ 0.7×")


if __name__ == "__main__":
    main()
