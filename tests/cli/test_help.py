"""Help, completions and usage errors."""

import re
import tomllib
from pathlib import Path

import pytest


def commands(hanoi):
    listing = hanoi("-h").stdout.split("Commands:\n")[1].split("\n\n")[0]
    return [name for name in re.findall(r"^  (\w+)", listing, re.MULTILINE) if name != "help"]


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
