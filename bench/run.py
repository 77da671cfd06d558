"""Runs the benchmarks named on the command line, or all of them."""

import importlib
import sys

TOPICS = ["streaming", "c_face", "python_face", "checking", "training", "search"]

if __name__ == "__main__":
    for topic in sys.argv[1:] or TOPICS:
        print(f"\n== {topic}", flush=True)
        importlib.import_module(topic).main()
