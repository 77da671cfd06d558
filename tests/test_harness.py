"""The checks themselves: no test runs for ever, however the tests were started."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

TESTS = Path(__file__).parent
LIMIT = TESTS / "limit"
# As `nohup make test &` leaves them.
IN_THE_BACKGROUND = ["sh", "-c", 'trap "" HUP INT QUIT; exec "$@"', "sh"]
SIGNALS = ["HUP", "INT"]


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, check=False, **options)


def test_a_program_gives_its_own_output_and_status():
    done = run(LIMIT, "900", "sh", "-c", "echo said; exit 3")
    assert (done.returncode, done.stdout, done.stderr) == (3, "said\n", "")


def test_a_program_that_hangs_is_ended():
    done = run(LIMIT, "0.1", "sleep", "9999")
    assert done.returncode == 1 and "sleep was still running" in done.stderr


@pytest.mark.parametrize("name", SIGNALS)
def test_a_program_gets_default_signals(name):
    done = run(*IN_THE_BACKGROUND, LIMIT, "900", "sh", "-c", f"kill -{name} $$")
    assert done.returncode == 1 and "ended at a signal" in done.stderr


def test_the_children_of_pytest_get_default_signals(tmp_path):
    shutil.copy(TESTS / "conftest.py", tmp_path)
    (tmp_path / "test_child.py").write_text(
        "import subprocess\n"
        "def test_child():\n"
        f"    for name in {SIGNALS}:\n"
        "        assert subprocess.call(['sh', '-c', f'kill -{name} $$']) < 0\n"
    )
    done = run(*IN_THE_BACKGROUND, sys.executable, "-m", "pytest", cwd=tmp_path)
    assert "1 passed" in done.stdout
