"""The package as editors, type checkers and `import` see it."""

import ast
import doctest
import inspect
import typing
from pathlib import Path

import child
import hanoi
from hanoi import _hanoi

PACKAGE = Path(hanoi.__file__).parent
DEFINITIONS = (ast.ClassDef, ast.FunctionDef)


def test_only_what_is_listed_is_public():
    public = {name for name in vars(hanoi) if not name.startswith("_")} - {"evals", "gym"}
    assert public == set(hanoi.__all__) - {"__version__"}


def test_editors_and_help_show_the_same_docstrings():
    def compare(nodes, owner):
        for node in nodes:
            if isinstance(node, DEFINITIONS) and not node.name.startswith("_"):
                compiled = getattr(owner, node.name)
                assert ast.get_docstring(node), node.name
                assert ast.get_docstring(node) == inspect.getdoc(compiled)
                compare(node.body, compiled)

    compare(ast.parse((PACKAGE / "_hanoi.pyi").read_text("utf-8")).body, _hanoi)


def test_the_type_hints_of_every_function_can_be_read():
    public = [getattr(hanoi, name) for name in hanoi.__all__]
    owners = [it for it in public if inspect.isclass(it)]
    members = [getattr(owner, name) for owner in owners for name in vars(owner)]
    hints = {it: typing.get_type_hints(it) for it in public + members if inspect.isroutine(it)}
    assert hints[hanoi.grade]["disks"] == int | None
    assert hints[hanoi.Move.__new__]["return"] is hanoi.Move


def test_the_example_in_the_packages_docstring():
    failed, attempted = doctest.testmod(hanoi)
    assert attempted > failed == 0


def test_importing_loads_nothing_slow():
    program = "import hanoi, sys; print(*{'json', 'numpy', 're', 'typing'} & set(sys.modules))"
    done = child.run("-S", "-c", program, cwd=PACKAGE.parent)
    assert (done.returncode, done.stdout) == (0, "\n")
