"""`diagnose -- COMMAND` and `mark`, with small programs as students write them."""

import csv
import io
import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

PYTHON = """def toh(n, a, b, c):
    if n == 0:
        return
    toh(n - 1, a, c, b)
    print("Move disk", n, "from", a, "to", c)
    toh(n - 1, b, a, c)

import sys
n = int(input("Enter the number of disks: "))
toh(n, "A", "B", "C")
"""
C = r"""#include <stdio.h>
#include <stdlib.h>
void toh(int n, char a, char b, char c) {
    if (n <= 0) return;
    toh(n - 1, a, c, b);
    printf("\nMove disk %d from %c to %c", n, a, c);
    toh(n - 1, b, a, c);
}
int main(int argc, char **argv) {
    int n;
    printf("How many disks? ");
    scanf("%d", &n);
    toh(n, 'A', 'B', 'C');
    return 0;
}
"""
JAVA = """import java.util.Scanner;
public class Main {
    static void toh(int n, char a, char b, char c) {
        if (n == 0) return;
        toh(n - 1, a, c, b);
        System.out.println("Disk " + n + ": " + a + " -> " + c);
        toh(n - 1, b, a, c);
    }
    public static void main(String[] args) {
        System.out.print("n = ");
        toh(new Scanner(System.in).nextInt(), 'A', 'B', 'C');
    }
}
"""
JS = """function toh(n, a, b, c) {
  if (n === 0) return;
  toh(n - 1, a, c, b);
  console.log(`Move disk ${n} from ${a} to ${c}`);
  toh(n - 1, b, a, c);
}
const lines = require("readline").createInterface(process.stdin, process.stdout);
lines.question("Number of disks: ", (text) => { toh(Number(text), "A", "B", "C"); lines.close(); });
"""
ASKS = 'input("Enter the number of disks: ")'
RUN_PYTHON = ["--run", f"{sys.executable} {{file}} {{disks}}"]

# For each language: how it is run, a right program, and changes to it. Each change has its cause
# and some words of its summary.
CLASSES = {
    "py": (RUN_PYTHON, PYTHON, [
        (ASKS, "sys.argv[1]", "none", ""),
        (ASKS, "sys.stdin.read()", "none", ""),
        ('"A", "B", "C")', '1, 2, 3)\nprint("Total moves:", 2**n - 1)', "none", ""),
        ('"C")', '"C")\ninput("Press Enter to close")', "none", ""),
        ("b, a, c)", 'b, c, a)\n    if n == 3: input()', "swapped_roles", ""),
        ('"C")', '"C")\nprint("no ValueError: good", file=sys.stderr)', "none", ""),
        ('"A", "B", "C"', '"A", "C", "B"', "wrong_peg", "solution for 3 disks from A to B"),
        ("toh(n, \"", "toh(5, \"", "wrong_size", "shortest solution for 5 disks"),
        ("n == 0:", "n == 0", "crash", "SyntaxError: expected ':'"),
        ("int(input", "(input", "crash", "TypeError"),
        ('"A", "B"', "input(), input()", "crash", "EOFError"),
        ('"C")', '"C")\n1 / 0', "crash", "ZeroDivisionError"),
        ("n == 0", "False", "base_case", "RecursionError"),
        ("n - 1", "--n", "base_case", "RecursionError"),
        ('toh(n, "A", "B", "C")', "", "no_output", "printed no moves"),
        ('disk", n,', 'disk", 1,', "disk_numbering", "move 2"),
        ("b, a, c)", 'b, a, c)\n    print("Move disk", n, "from", a, "to", c)', "wrong_order", ""),
    ]),
    "c": (["--build", "cc -w {file} -o {dir}/towers", "--run", "{dir}/towers {disks}"], C, [
        ('scanf("%d", &n)', "n = atoi(argv[1])", "none", ""),
        ("return 0", "return 7", "none", ""),
        ("b, a, c);", "b, c, a); if (n == 3) exit(7);", "swapped_roles", "move 3"),
        ("    toh(n - 1, b", "    if (n > 2) exit(7); toh(n - 1, b", "crash", "exit status: 7"),
        ("if (n <= 0) return;", "", "base_case", "segmentation fault, with the stack full"),
        ("n - 1", "n--", "base_case", "segmentation fault"),
        ("n - 1, a, c", "--n, a, c", "wrong_size", "is the first that goes wrong"),
        ("&n", "(int *)0", "crash", "bad pointer"),
        ("int n;", "int n", "crash", "does not build"),
    ]),
    "java": (["--run", "java {file} {disks}"], JAVA, [
        ("new Scanner(System.in).nextInt()", "Integer.parseInt(args[0])", "none", ""),
        ("if (n == 0) return;", "", "base_case", "StackOverflowError"),
        ("nextInt()", "nextint()", "crash", "error: cannot find symbol"),
        ("b, a, c)", "b, c, a)", "swapped_roles", "move 3"),
    ]),
    "js": (["--run", "node {file} {disks}"], JS, [
        ("Number(text)", "Number(process.argv[2])", "none", ""),
        ("if (n === 0) return;", "", "base_case", "Maximum call stack size exceeded"),
        ("toh(n - 1, b", "to(n - 1, b", "crash", "ReferenceError: to is not defined"),
    ]),
}  # fmt: skip


def table(text):
    return list(csv.DictReader(io.StringIO(text)))


def diagnosed(hanoi, folder, source, *flags, disks=3):
    (folder / "mine.py").write_text(source)
    command = ["--", sys.executable, folder / "mine.py"]
    return json.loads(hanoi("diagnose", disks, "--json", *flags, *command, status=None).stdout)


@pytest.mark.parametrize(
    "kind", ["py", "c", *(pytest.param(it, marks=pytest.mark.extras) for it in ["java", "js"])]
)
def test_a_class_is_marked(hanoi, tmp_path, kind):
    commands, right, changes = CLASSES[kind]
    expected = {}
    for number, (old, new, cause, words) in enumerate([("", "", "none", ""), *changes]):
        assert old in right
        (tmp_path / f"s{number}.{kind}").write_text(right.replace(old, new))
        expected[f"s{number}.{kind}"] = (cause, words)
    done = hanoi("mark", *expected, *commands, "--timeout", 120, cwd=tmp_path)
    assert "your rights" in done.stderr
    rows = table(done.stdout)
    assert [(row["file"], row["cause"]) for row in rows] == [(k, v[0]) for k, v in expected.items()]
    for row in rows:
        assert expected[row["file"]][1] in row["summary"]
        assert (row["passed"], row["of"]) == ("2" if row["cause"] == "none" else "0", "2")
        text = (tmp_path / f"{row['file']}.diagnosis.txt").read_text()
        assert text.startswith(f"== With 3 disks ==\n\n{row['cause']}: ") and "4 disks ==" in text
        assert ("--language" in text) == (kind != "py" and "Compare" in text)


def test_the_moves_before_a_crash_arrive_from_c(hanoi, tmp_path):
    source = r"""#include <stdio.h>
    void toh(int n) { toh(n - 1); }
    int main() { printf("A -> C\n"); toh(3); }"""
    (tmp_path / "a.c").write_text(source)
    subprocess.run(["cc", "-w", "a.c"], cwd=tmp_path, check=True)
    found = json.loads(hanoi("diagnose", 3, "--json", "--", tmp_path / "a.out", status=1).stdout)
    assert (found["cause"], found["move"]) == ("base_case", 2)


@pytest.mark.parametrize(("size", "builds"), [("", "x"), ("{disks}", "xx")])
def test_a_failed_build_is_repeated_only_for_another_size(hanoi, tmp_path, size, builds):
    (tmp_path / "a.py").write_text("open('builds', 'a').write('x'); raise SystemExit('no')")
    commands = ["--build", f"{sys.executable} {{file}} {size}", "--run", "{dir}/towers"]
    [row] = table(hanoi("mark", "a.py", *commands, cwd=tmp_path).stdout)
    assert (row["passed"], row["of"]) == ("0", "2") and "does not build: no" in row["summary"]
    assert (tmp_path / "builds").read_text() == builds


def test_a_program_that_wants_an_argument_is_not_blamed_for_it(hanoi, tmp_path):
    found = diagnosed(hanoi, tmp_path, PYTHON.replace(ASKS, "sys.argv[1]"))
    assert "may be right: add {disks}" in " ".join(found["text"].split())
    for argument in ("{disks}", 3):
        hanoi("diagnose", 3, "--", sys.executable, tmp_path / "mine.py", argument)


def test_a_full_stack_is_not_put_down_to_a_missing_argument(hanoi, tmp_path):
    found = diagnosed(hanoi, tmp_path, PYTHON.replace("n == 0", "False"))
    assert found["cause"] == "base_case" and "{disks}" not in found["text"]


def test_a_program_is_not_taken_for_its_output(hanoi, tmp_path):
    (tmp_path / "mine.py").write_text(PYTHON)
    assert "-- python3" in hanoi("diagnose", 3, tmp_path / "mine.py", status=2).stderr


def test_a_program_may_print_its_pegs_and_no_moves(hanoi, tmp_path):
    source = """pegs = [[3, 2, 1], [], []]
def toh(n, a, b, c):
    if n:
        toh(n - 1, a, c, b)
        c.append(a.pop())
        print(*pegs, "#" * 9, sep="\\n")
        toh(n - 1, b, a, c)
toh(3, *pegs)"""
    assert diagnosed(hanoi, tmp_path, source)["cause"] == "none"


def test_endless_output_is_cut_off(hanoi, tmp_path):
    found = diagnosed(hanoi, tmp_path, "while True: print('A -> C\\n' * 999)", "--timeout", 300)
    assert (found["cause"], found["move"]) == ("timeout", 2) and "still printing" in found["text"]


# The child holds a pipe open for as long as it lives.
HANGS = """import subprocess, sys, time
print("A -> C")
child = "import time; f = open('alive', 'wb', 0); f.write(b'x'); time.sleep(900)"
subprocess.Popen([sys.executable, "-c", child])
time.sleep(900)
"""


@pytest.mark.parametrize("is_interrupted", [False, True])
def test_the_whole_process_group_is_ended(hanoi, tmp_path, is_interrupted):
    (tmp_path / "mine.py").write_text(HANGS)
    os.mkfifo(tmp_path / "alive")
    limit = ["--timeout", 900 if is_interrupted else 5]
    arguments = ["diagnose", 3, *limit, "--", sys.executable, "mine.py"]
    with (
        hanoi.started(*arguments, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process,
        open(tmp_path / "alive") as alive,
    ):
        assert alive.read(1) == "x"
        if is_interrupted:
            process.send_signal(signal.SIGINT)
        assert alive.read() == ""
        text = process.communicate()[0]
    if is_interrupted:
        assert (process.returncode, text) == (-signal.SIGINT, "")
    else:
        assert text.startswith("timeout: the program did not end within 5 s") and "move 2" in text


def test_names_and_messages_stay_text(hanoi, tmp_path):
    names = ["=1+1.py", "-x.py", "@a b;=c\t+d.py", "$(touch gotcha).py", "{disks}'\"\x1b[2J.py"]
    for name in names:
        (tmp_path / name).write_text("raise ValueError('x;=HYPERLINK(1) \\x1b[2J')")
    hanoi("mark", *RUN_PYTHON, "--disks=1", "-o", "marks.csv", "--", *names, cwd=tmp_path)
    text = (tmp_path / "marks.csv").read_text()
    assert [row["cause"] for row in table(text)] == ["crash"] * 5
    assert all("ValueError" in row["summary"] for row in table(text))
    for delimiter in ",;\t":
        cells = [it for row in csv.reader(io.StringIO(text), delimiter=delimiter) for it in row]
        assert not any(cell.startswith(tuple("=+-@")) for cell in cells)
    assert "\x1b" not in text and not (tmp_path / "gotcha").exists()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--run", "python3 mine.py"], "must name the student's file"),
        (["--run", "cat {file} | python3"], "no shell runs it"),
        (["--run", "sh -c 'python3 {file}'"], "a part of the script"),
        (["--run", "no-such-tool {file}"], "cannot run"),
        ([*RUN_PYTHON, "missing.py"], "cannot read"),
        ([*RUN_PYTHON, "-o", "mine.py"], "is also the output"),
        ([*RUN_PYTHON, "--peg-names", "x,y"], "peg"),
    ],
)
def test_the_teachers_own_mistake_marks_nobody(hanoi, tmp_path, arguments, words):
    (tmp_path / "mine.py").write_text(PYTHON)
    done = hanoi("mark", "mine.py", *arguments, cwd=tmp_path, status=2)
    assert words in done.stderr and done.stdout == ""
    assert [it.read_text() for it in tmp_path.iterdir()] == [PYTHON]


def test_a_diagnosis_is_not_written_through_a_link(hanoi, tmp_path):
    (tmp_path / "mine.py").write_text(PYTHON)
    (tmp_path / "notes").write_text("mine")
    (tmp_path / "mine.py.diagnosis.txt").symlink_to("notes")
    done = hanoi("mark", "mine.py", *RUN_PYTHON, cwd=tmp_path, status=2)
    assert "it is a link" in done.stderr and table(done.stdout)[0]["passed"] == "2"
    assert (tmp_path / "notes").read_text() == "mine"


def test_the_docs_pytest_example_tells_right_from_wrong(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "diagnosing.md").read_text("utf-8")
    (tmp_path / "test_towers.py").write_text(re.search(r"```py\n(.*?)```", page, re.DOTALL)[1])
    right = """def solve(n, a, b, c):
    return [*solve(n - 1, a, c, b), (a, c), *solve(n - 1, b, a, c)] if n else []
"""
    for source, status in [(right, 0), (right.replace("b, a, c", "b, c, a"), 1)]:
        (tmp_path / "towers.py").write_text(source)
        command = [sys.executable, "-B", "-m", "pytest"]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        assert done.returncode == status and ("swapped_roles" in done.stdout) == bool(status)
