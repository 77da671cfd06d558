"""Measures how `hanoi grade` agrees with other people's verdicts on recorded answers.

    python bench/agreement.py DIRECTORY [--command PATH]

The directory holds `*.jsonl.gz` files of rows for `hanoi grade`. Each row also has `id`,
`expect_solved` and perhaps `source_legal_moves` or `source_score`. Every disagreement is listed.
"""

import argparse
import gzip
import json
import subprocess
from pathlib import Path
from typing import Any

Row = dict[str, Any]


def grade(command: str, path: Path) -> list[Row]:
    rows = gzip.decompress(path.read_bytes())
    done = subprocess.run([command, "grade"], input=rows, capture_output=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def is_solved(row: Row) -> bool:
    return bool(row["report"]["verdict"] == "solved")


def compare(name: str, rows: list[Row]) -> None:
    right = [row for row in rows if row["expect_solved"]]
    with_prefix = [row for row in rows if row.get("source_legal_moves", 0) > 0]
    readable = [row for row in rows if row["report"]["verdict"] != "unreadable"]
    disagreements = {
        "credited, but wrong for the source": [
            row for row in rows if is_solved(row) and not row["expect_solved"]
        ],
        "right for the source, but missed": [row for row in right if not is_solved(row)],
        f"legal prefix differs, of {len(with_prefix)}": [
            row for row in with_prefix if row["source_legal_moves"] != row["report"]["legal_moves"]
        ],
        f"unproven, of {len(readable)} readable": [
            row for row in readable if "unproven" in row["report"]["notes"]
        ],
    }
    print(f"{name}: {len(rows)} answers, {len(right)} right")
    if unrewarded := sum(row.get("source_score") == 0 for row in right if is_solved(row)):
        print(f"  solved, but scored 0 by the source: {unrewarded}")
    for title, found in disagreements.items():
        print(f"  {title}: {len(found)}")
        for row in found:
            report = row["report"]
            ours, theirs = report["legal_moves"], row.get("source_legal_moves")
            print(f"    {row['id']}: {report['verdict']} {report['notes']}, {ours} for {theirs}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("directory", type=Path)
    parser.add_argument("--command", default="target/release/hanoi")
    arguments = parser.parse_args()
    paths = sorted(arguments.directory.glob("*.jsonl.gz"))
    if not paths:
        parser.error(f"no *.jsonl.gz files in {arguments.directory}")
    for path in paths:
        compare(path.name, grade(arguments.command, path))


if __name__ == "__main__":
    main()
