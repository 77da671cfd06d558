"""Runs the benchmarks named on the command line, or all of them."""

import subprocess
import sys
from pathlib import Path

TOPICS = [
    "streaming",
    "c_face",
    "python_face",
    "checking",
    "training",
    "search",
    "towers",
    "near_shortest",
]

if __name__ == "__main__":
    for topic in sys.argv[1:] or TOPICS:
        print(f"\n== {topic}", flush=True)
        # A child's peak memory includes its parent's, so no topic may follow another in a process.
        subprocess.run([sys.executable, Path(__file__).with_name(f"{topic}.py")], check=True)
