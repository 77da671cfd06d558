"""Every listing is compiled and run, and the line numbers follow its language."""

import re
import subprocess
import sys

import pytest

# The file, the command that builds it, and the one that runs it.
TOOLS = {
    "python": ("hanoi.py", "", f"{sys.executable} hanoi.py"),
    "c": ("hanoi.c", "cc -std=c99 -Wall -Wextra -Werror hanoi.c", "./a.out"),
    "rust": ("hanoi.rs", "rustc -D warnings hanoi.rs", "./hanoi"),
    "java": ("Hanoi.java", "javac -Xlint:all -Werror Hanoi.java", "java Hanoi"),
    "csharp": ("hanoi.cs", "mcs -warnaserror hanoi.cs", "mono hanoi.exe"),
    "javascript": ("hanoi.js", "", "node hanoi.js"),
}
INSTALLED = [
    pytest.param(it, marks=[] if it in ("python", "c", "rust") else [pytest.mark.extras])
    for it in TOOLS
]
PROGRAMS = [
    *((topic, 4) for topic in ("recursion", "iterative", "binary")),
    *((topic, 5, "--start=C", "--goal=B") for topic in ("iterative", "binary")),
    ("iterative", 1),
    ("recursion", 3, "--rules=cyclic"),
]


@pytest.mark.parametrize("language", INSTALLED)
@pytest.mark.parametrize("program", PROGRAMS, ids=str)
def test_a_listing_prints_the_solvers_moves(hanoi, tmp_path, language, program):
    file, build, run = TOOLS[language]
    code = hanoi("explain", *program, "--language", language, "--code").stdout
    assert code in re.sub(
        r" +(#|//) \d+$",
        "",
        hanoi("explain", *program, "--language", language, "--markdown").stdout,
        flags=re.MULTILINE,
    )
    (tmp_path / file).write_text(code)
    if build:
        subprocess.run(build.split(), cwd=tmp_path, check=True)
    printed = subprocess.check_output(run.split(), cwd=tmp_path, text=True)
    assert printed == hanoi("solve", *program[1:]).stdout


@pytest.mark.parametrize("language", TOOLS)
def test_the_walk_and_the_diagnosis_point_to_the_languages_lines(hanoi, language):
    arguments = ["explain", "recursion", 2, "--language", language]
    lines = ["", *hanoi(*arguments, "--code").stdout.lower().splitlines()]
    walk = re.findall(r"^ +(\d+)  (enter n = 0|enter|move|return)", hanoi(*arguments).stdout, re.M)
    shown = {
        "enter n = 0": r"n ===? 0",
        "enter": r"(def|void|function|fn) hanoi",
        "move": r"print|log|move\(|show\(",
        "return": r"hanoi\(n - 1",
    }
    assert {step for _, step in walk} == set(shown)
    assert all(re.search(shown[step], lines[int(number)]) for number, step in walk)

    no_second_call = "1 A C\n2 A B\n3 A C\n"
    text = hanoi("diagnose", 3, "--language", language, input=no_second_call, status=1).stdout
    number, quoted = re.search(r"Compare line (\d+) .*\n\n +(.*)", text).groups()
    assert lines[int(number)].strip() == quoted.lower()
    assert "(n - 1, helper, source, target)" in quoted


@pytest.mark.parametrize("rules", ["free", "linear", "cyclic"])
def test_the_calls_and_the_depth_are_those_of_the_listing(hanoi, rules):
    arguments = ["explain", "recursion", 5, "--rules", rules]
    depths, depth = [], 0

    def watch(frame, event, _):
        nonlocal depth
        if frame.f_code.co_name == "hanoi" and event in ("call", "return"):
            depth += 1 if event == "call" else -1
            depths.extend([depth] * (event == "call"))

    code = compile(hanoi(*arguments, "--code").stdout, "listing", "exec")
    sys.setprofile(watch)
    try:
        exec(code, {"print": str})
    finally:
        sys.setprofile(None)
    lesson = " ".join(hanoi(*arguments).stdout.split())
    assert f" {len(depths):,} calls" in lesson and f"deep, here {max(depths)}," in lesson
    assert f"the time is O({2 if rules == 'free' else 3}^n)" in lesson
