"""Every example in the README and the docs runs, and every link leads somewhere."""

import doctest
import json
import os
import re
import shutil
import subprocess
import sys
import types
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))
PYPI_PAGE = ROOT / "crates/hanoi-py/README.md"
PAGES = [ROOT / "README.md", PYPI_PAGE, *sorted((ROOT / "docs").glob("*.md"))]
# The examples that need other packages.
EXTRAS = {("training.md", "python"), ("grading.md", "python")}


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```$", page.read_text(), re.MULTILINE | re.DOTALL)


def pages_with(language):
    pages = [
        pytest.param(page, marks=[pytest.mark.extras] if (page.name, language) in EXTRAS else [])
        for page in PAGES
        if blocks(page, language)
    ]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def run(*arguments, **options):
    done = subprocess.run(arguments, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pages_with("python")
def test_python(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert all(block.startswith(">>>") for block in blocks(page, "python"))
    # A real module, so that a process pool can find the functions that a page defines.
    module = types.ModuleType("example")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    test = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "python")), {}, page.name, None, 0
    )
    test.globs = vars(module)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test).failed == 0


@pytest.mark.extras
def test_the_figures_are_drawn_of_simulated_players_and_of_a_file(tmp_path):
    script, picture = ROOT / "docs" / "figures.py", tmp_path / "figures.png"
    run(sys.executable, script, cwd=tmp_path)
    simulated = picture.read_bytes()
    if os.environ.get("HANOI_BLESS"):
        shutil.copy(picture, ROOT / "docs" / "pictures")
    answers = ["<think>A -> B</think>A -> C", "A -> B", None]
    rows = [json.dumps({"model": "mine", "disks": 1, "answer": it}) + "\n" for it in answers]
    (tmp_path / "rows.jsonl").write_text("".join(rows))
    run(sys.executable, script, "rows.jsonl", cwd=tmp_path)
    assert picture.read_bytes() != simulated and simulated.startswith(b"\x89PNG")


@pages_with("console")
def test_console(page, hanoi, tmp_path):
    path = os.pathsep.join([str(Path(hanoi.path).parent), os.environ["PATH"]])
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]:
        command, shown = re.split(r"(?<!\\)\n", example, maxsplit=1)
        printed = subprocess.run(
            ["bash", "-c", command],
            cwd=tmp_path,
            env={**os.environ, "PATH": path},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            check=False,
        ).stdout
        lines = shown.rstrip("\n").splitlines()
        pattern = "".join("(?s:.*)" if line == "..." else re.escape(line + "\n") for line in lines)
        assert re.fullmatch(pattern, printed), f"$ {command}\n{printed}"


@pytest.fixture(scope="module")
def rust_libraries():
    built = run("cargo", "build", "--package", "hanoi-cli", "--message-format", "json", cwd=ROOT)
    artifacts = [item for item in map(json.loads, built.splitlines()) if "filenames" in item]
    libraries = {item["target"]["name"]: item["filenames"][0] for item in artifacts}
    externs = [f"--extern={name}={libraries[name]}" for name in ["hanoi_core", "hanoi_explain"]]
    return [*externs, "-L", TARGET / "debug" / "deps"]


@pages_with("rust")
def test_rust(page, rust_libraries, tmp_path):
    # rustdoc hides these lines, but GitHub shows them.
    assert not re.search("^ *# ", "".join(blocks(page, "rust")), re.MULTILINE)
    tested = run("rustdoc", "--test", "--edition=2024", page, *rust_libraries, cwd=tmp_path)
    assert f"{len(blocks(page, 'rust'))} passed" in tested


@pages_with("c")
def test_c(page, tmp_path):
    run("make", "libhanoi", "PROFILE=dev", cwd=ROOT)
    library = TARGET / "c" / "dev"
    flags = [f"-I{ROOT / 'include'}", f"-L{library}", f"-Wl,-rpath,{library}", "-lhanoi"]
    for program in blocks(page, "c"):
        (tmp_path / "example.c").write_text(program)
        run("cc", "-std=c99", "-Wall", "-Werror", "example.c", *flags, cwd=tmp_path)
        assert run(tmp_path / "a.out") != ""


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    prose = re.sub(r"^```.*?^```$|`[^`\n]*`", "", page.read_text(), flags=re.MULTILINE | re.DOTALL)
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", prose)
    assert [link for link in links if page == PYPI_PAGE or not (page.parent / link).exists()] == []
    for link, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", prose):
        text = (page.parent / link if link else page).read_text()
        headings = re.findall("^#+ (.*)", text.lower(), re.MULTILINE)
        assert anchor in [re.sub(r"[^\w -]", "", it).replace(" ", "-") for it in headings]
