"""`hanoi draw`, and the pictures in the docs. `HANOI_BLESS=1` draws those again."""

import os
from pathlib import Path
from xml.etree import ElementTree

import pytest

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"
DRAWN_BY = {
    "animation.svg": "animation 4",
    "start.svg": "position 4",
    "halfway.svg": "position 4 --after 7",
    "tree.svg": "tree 3",
    "graph.svg": "graph 3",
    "graph-linear.svg": "graph 3 --rules linear",
    "graph-cyclic.svg": "graph 3 --rules cyclic",
}


@pytest.mark.parametrize("name", DRAWN_BY)
def test_the_pictures_in_the_docs_are_current(hanoi, name):
    drawn = hanoi("draw", *DRAWN_BY[name].split()).stdout
    if os.environ.get("HANOI_BLESS"):
        (PICTURES / name).write_text(drawn, encoding="utf-8")
    assert (PICTURES / name).read_text(encoding="utf-8") == drawn, "stale: run with HANOI_BLESS=1"


def test_the_docs_hold_no_other_pictures():
    assert {path.name for path in PICTURES.glob("*.svg")} == set(DRAWN_BY)


def test_a_position_part_way_goes_to_a_file(hanoi, tmp_path):
    assert hanoi("draw", "position", 3, "--after", 4, "-o", tmp_path / "it.svg").stdout == ""
    about = ElementTree.parse(tmp_path / "it.svg").findtext("{*}desc")
    assert about == "From the bottom up, peg A is empty; peg B holds 2 and 1; peg C holds 3."


def test_an_animation_that_is_not_proven_shortest_says_so(hanoi):
    assert "not proven" in hanoi("draw", "animation", 30, "--pegs", 5).stderr


@pytest.mark.parametrize(
    ("arguments", "status", "reason"),
    [
        ("position 65", 3, "the limit is 64 disks"),
        ("animation 11", 3, "the limit is 1023 moves"),
        ("animation 64 --pegs 4 --rules cyclic --exact", 3, "the limit is 1023 moves"),
        ("tree 5 --rules linear", 3, "the limit is 127 moves"),
        ("graph 7", 3, "the limit is 6 disks"),
        ("graph --pegs 4", 2, "for 3 pegs"),
        ("tree --start ABC", 2, "a whole tower"),
        ("tree --after 1", 2, "only for `draw position`"),
        ("position 3 --after 8", 2, "past the end"),
        ("animation --rules AB", 1, "unreachable"),
    ],
)
def test_a_refusal_names_its_reason_and_keeps_the_file(hanoi, tmp_path, arguments, status, reason):
    (tmp_path / "it.svg").write_text("good")
    assert (
        reason in hanoi("draw", *arguments.split(), "-o", tmp_path / "it.svg", status=status).stderr
    )
    assert (tmp_path / "it.svg").read_text() == "good"


def test_a_name_that_promises_another_format_gets_a_warning(hanoi, tmp_path):
    warning = hanoi("draw", "tree", "-o", tmp_path / "tree.png").stderr
    assert "holds SVG" in warning and "tree.svg" in warning
    assert (tmp_path / "tree.png").read_text("utf-8").startswith("<svg")
    assert hanoi("draw", "tree", "-o", tmp_path / "tree.SVG").stderr == ""


@pytest.mark.parametrize("figure", ["position", "animation", "tree", "graph"])
def test_first_peg_numbers_the_pegs(hanoi, figure):
    def labels(*flags):
        picture = ElementTree.fromstring(hanoi("draw", figure, *flags).stdout)
        return "|".join(it.text for it in picture.iterfind(".//{*}text"))

    assert labels("--first-peg", 1) == labels().translate(str.maketrans("ABC", "123")) != labels()


def test_show_numbers_the_pegs_too(hanoi):
    assert hanoi("show", 1, "--first-peg", 0).stdout == "=1=  |   |\n-0---1---2-\n"
    assert hanoi("show", 64, "--pegs", 10, "--first-peg", 1).stdout.endswith("9:\n10:\n")
