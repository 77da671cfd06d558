"""The commands and flags that a release promises. HANOI_BLESS=1 rewrites the snapshot."""

import os
import re
import tomllib
from pathlib import Path

import pytest

SNAPSHOT = Path(__file__).with_name("flags.txt")


def commands(hanoi):
    listing = hanoi("-h").stdout.split("Commands:\n")[1].split("\n\n")[0]
    return [name for name in re.findall(r"^  (\w+)", listing, re.MULTILINE) if name != "help"]


def surface(hanoi, command):
    """A line for each argument and flag, and for each list of values."""
    text = hanoi(command, "-h").stdout
    yield re.search(r"Usage: hanoi (.*)", text)[1]
    for entry in re.split(r"\n(?= +(?:-\w, )?--\w|  [<\[][A-Z]|\S)", text):
        if name := re.match(r" +((?:-\w, )?--[\w-]+(?: <\S+>)?|[<\[][A-Z]\S+)", entry):
            values = re.search(r"\[possible values: (.*?)\]", " ".join(entry.split()))
            yield f"{command} {name[1]}" + (f": {values[1]}" if values else "")


def test_the_flags_are_those_of_the_snapshot(hanoi):
    found = "".join(f"{line}\n" for name in commands(hanoi) for line in surface(hanoi, name))
    if os.environ.get("HANOI_BLESS") == "1":
        SNAPSHOT.write_text(found)
    assert found == SNAPSHOT.read_text()


def test_every_command_has_examples(hanoi):
    for name in commands(hanoi):
        assert f"hanoi {name}" in hanoi(name, "--help").stdout.split("Examples:")[1]


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish", "powershell"])
def test_completions_know_the_flags(hanoi, shell):
    assert "first-peg" in hanoi("completions", shell).stdout


def test_the_version_is_the_workspace_version(hanoi):
    manifest = tomllib.loads((Path(__file__).parents[2] / "Cargo.toml").read_text())
    assert hanoi("--version").stdout == f"hanoi {manifest['workspace']['package']['version']}\n"


@pytest.mark.parametrize(
    ("typed", "tip"),
    [
        ("3", "try `hanoi solve 3`"),
        ("-n 3", "try `hanoi solve 3`"),
        ("solve --disks 3", "try `hanoi solve 3`"),
        ("count -n3 --pegs 4", "try `hanoi count 3 --pegs 4`"),
        ("solve 3 --from A --to=B", "try `hanoi solve 3 --start A --goal B`"),
        ("explain --disks 4 binary", "takes no flag, as in `hanoi solve 3"),
        ("solve 3 --from \x1b[2J", r"--start \u{1b}[2J`"),
        ("solv 3", "similar subcommand"),
    ],
)
def test_a_usage_error_says_what_to_type(hanoi, typed, tip):
    assert tip in hanoi(*typed.split(), status=2).stderr
