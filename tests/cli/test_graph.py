"""`hanoi census`, `graph` and `count --solutions`, against NetworkX."""

import collections
import csv
import json
import re

import networkx
import pytest


@pytest.mark.parametrize("rules", ["free", "cyclic", "AB,BA,BC,CD"])
def test_the_graph_has_the_distances_that_the_other_commands_give(hanoi, rules):
    flags = ["--pegs=4", f"--rules={rules}", "--start=ABA"]
    rows = csv.DictReader(hanoi("graph", *flags).stdout.splitlines())
    edges = [(row["source"], row["target"]) for row in rows]
    dot = hanoi("graph", *flags, "--format=dot").stdout
    assert re.fullmatch(r'digraph hanoi \{\n(  "\w+" -> "\w+";\n)+\}\n', dot)
    assert re.findall(r'"(\w+)" -> "(\w+)"', dot) == edges

    graph = networkx.DiGraph(edges)
    distances = networkx.shortest_path_length(graph, "ABA")
    counts = list(collections.Counter(distances.values()).values())
    assert json.loads(hanoi("census", *flags, "--json").stdout) == {"counts": counts}
    assert hanoi("census", *flags).stdout.splitlines() == [
        f"{a}\t{b}" for a, b in enumerate(counts)
    ]
    goal = list(distances)[-1]
    paths = sum(1 for _ in networkx.all_shortest_paths(graph, "ABA", goal))
    assert hanoi("count", *flags, "--goal", goal).stdout == f"{distances[goal]}\n"
    assert hanoi("count", *flags, "--goal", goal, "--solutions").stdout == f"{paths}\n"
    counted = hanoi("count", *flags, "--goal", goal, "--solutions", "--json")
    assert json.loads(counted.stdout) == {"solutions": paths}


def test_a_count_that_does_not_fit_prints_nothing(hanoi):
    for command in [["census"], ["count", "--solutions"]]:
        done = hanoi(*command, "16", "--pegs=4", "--max-memory=1M", status=3)
        assert not done.stdout
        assert "does not fit the memory limit of 1 MiB" in done.stderr
