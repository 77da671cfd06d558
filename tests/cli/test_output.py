"""Where output goes, and what is left when writing it fails.

The tests may run as root, so `-o` is given only files and links that they made.
"""

import os
import pty
import resource
import shutil
import signal
import subprocess
import sys
import termios
import time
from pathlib import Path

import pytest

ONE_MOVE = "Move disk 1 from peg A to peg C\n"
DESCRIPTORS = Path("/proc/self/fd" if sys.platform == "linux" else "/dev/fd")
ENDING = ["HUP", "INT", "QUIT", "TERM", "ALRM", "USR1", "USR2", "XCPU", "VTALRM", "PWR", "RTMIN"]
ENDING_SIGNALS = [getattr(signal, f"SIG{name}") for name in ENDING if hasattr(signal, f"SIG{name}")]

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's files")
root_only = pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")


@pytest.fixture
def good_file(tmp_path):
    path = tmp_path / "moves.txt"
    path.write_text("good")
    return path


@pytest.fixture
def unprivileged():
    """A command under which permissions bind even root."""
    if os.geteuid() != 0:
        return []
    if not shutil.which("setpriv"):
        pytest.skip("root may write anything, and there is no setpriv")
    return ["setpriv", "--bounding-set=-all", "--inh-caps=-all"]


def link_to(target, link):
    link.symlink_to(target)
    return link


def assert_alone(file, content):
    assert list(file.parent.iterdir()) == [file]
    assert file.read_text() == content


def drafts(folder):
    return list(folder.glob(".hanoi-*"))


def wait_for_a_draft(process, folder):
    while not drafts(folder):
        assert process.poll() is None
        time.sleep(0.001)


def writing_for_long(hanoi, path, **options):
    return hanoi.started("solve", 30, "--method", "recursive", "-o", path, **options)


def test_a_file_is_replaced_through_a_link_and_keeps_its_mode(hanoi, good_file):
    good_file.chmod(0o640)
    link = link_to(good_file, good_file.with_name("link"))
    with good_file.open() as reader:
        assert hanoi("solve", 1, "-o", link).stdout == ""
        assert reader.read() == "good"
    assert link.is_symlink()
    assert (good_file.read_text(), good_file.stat().st_mode & 0o777) == (ONE_MOVE, 0o640)


@pytest.mark.parametrize("name", ["new.txt", "1", "x" * 255])
def test_a_new_file_has_the_usual_mode(hanoi, tmp_path, name):
    hanoi("solve", 1, "-o", name, cwd=tmp_path, umask=0o022)
    assert (tmp_path / name).stat().st_mode & 0o777 == 0o644
    assert_alone(tmp_path / name, ONE_MOVE)


def test_dangling_links_stay_and_get_their_file(hanoi, tmp_path):
    (tmp_path / "inner").mkdir()
    links = [link_to("inner/next", tmp_path / "first"), link_to("file", tmp_path / "inner/next")]
    hanoi("solve", 1, "-o", links[0])
    assert all(link.is_symlink() for link in links)
    assert (tmp_path / "inner/file").read_text() == ONE_MOVE


@pytest.mark.parametrize("name", ["no/file", "no/", "no/.", "no/..", ".", "loop", "moves.txt/"])
def test_what_cannot_be_a_file_is_refused_before_any_writing(hanoi, good_file, name):
    loop = link_to("loop", good_file.with_name("loop"))
    no_room = ["sh", "-c", 'ulimit -f 0; exec "$@"', "sh"]
    done = hanoi("solve", 1, "-o", name, cwd=loop.parent, under=no_room, status=2)
    assert "cannot write" in done.stderr and loop.is_symlink()
    loop.unlink()
    assert_alone(good_file, "good")


def test_a_read_only_file_is_refused(hanoi, good_file, unprivileged):
    good_file.chmod(0o444)
    done = hanoi("solve", 1, "-o", good_file, under=unprivileged, status=2)
    assert "Permission denied" in done.stderr
    assert_alone(good_file, "good")


def test_a_file_in_a_read_only_folder_is_written(hanoi, good_file, unprivileged):
    good_file.parent.chmod(0o555)
    hanoi("solve", 1, "-o", good_file, under=unprivileged)
    hanoi("solve", 1, "-o", good_file.with_name("new"), under=unprivileged, status=2)
    good_file.parent.chmod(0o755)
    assert_alone(good_file, ONE_MOVE)


@root_only
@pytest.mark.parametrize("may_give_away", [True, False])
def test_a_file_keeps_its_owner_where_it_can(hanoi, good_file, unprivileged, may_give_away):
    os.chown(good_file, 1234, 5678)
    good_file.chmod(0o666)
    hanoi("solve", 1, "-o", good_file, under=[] if may_give_away else unprivileged)
    found = good_file.stat()
    assert (found.st_uid, found.st_gid) == ((1234, 5678) if may_give_away else (0, os.getegid()))
    assert found.st_mode & 0o777 == 0o666
    assert_alone(good_file, ONE_MOVE)


@root_only
def test_a_file_that_no_rename_may_replace_is_written(hanoi, good_file, unprivileged):
    for path, mode in [(good_file, 0o666), (good_file.parent, 0o1777)]:
        os.chown(path, 1234, 5678)
        path.chmod(mode)
    hanoi("solve", 1, "-o", good_file, under=unprivileged)
    assert_alone(good_file, ONE_MOVE)


def test_another_hard_link_keeps_the_earlier_content(hanoi, good_file):
    other = good_file.with_name("other")
    other.hardlink_to(good_file)
    hanoi("solve", 1, "-o", other)
    assert (other.read_text(), good_file.read_text()) == (ONE_MOVE, "good")


def test_a_named_pipe_is_written_to(hanoi, tmp_path):
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    with hanoi.started("solve", 1, "-o", pipe) as process:
        assert pipe.read_text() == ONE_MOVE
        assert process.wait() == 0
    assert pipe.is_fifo()


@pytest.mark.parametrize("mode", ["a", "r+"])
def test_a_link_to_standard_output_goes_on_where_that_stands(hanoi, good_file, mode):
    link = link_to(link_to(DESCRIPTORS / "1", good_file.with_name("a")), good_file.with_name("b"))
    with good_file.open(mode) as log:
        log.seek(0, os.SEEK_END)
        hanoi("solve", 1, "-o", link, stdout=log)
        hanoi("solve", 1, "-o", link, stdout=log)
        os.write(log.fileno(), b"end")
    assert good_file.read_text() == f"good{ONE_MOVE}{ONE_MOVE}end"
    assert link.is_symlink()
    assert hanoi("solve", 1, "-o", link).stdout == ONE_MOVE


def test_any_descriptor_is_written_to_even_if_its_file_has_no_name(hanoi, good_file):
    folder = link_to(DESCRIPTORS, good_file.with_name("descriptors"))
    with good_file.open("a+") as log:
        good_file.unlink()
        hanoi("solve", 1, "-o", folder / str(log.fileno()), pass_fds=[log.fileno()])
        log.seek(0)
        assert log.read() == "good" + ONE_MOVE
    assert list(folder.parent.iterdir()) == [folder]


@pytest.mark.parametrize("number", ["0", "99"])
def test_a_descriptor_that_is_not_open_for_writing_is_refused(hanoi, good_file, number):
    link = link_to(DESCRIPTORS / number, good_file.with_name("link"))
    with good_file.open() as source:
        assert "descriptor" in hanoi("solve", 1, "-o", link, stdin=source, status=2).stderr
    assert link.is_symlink() and good_file.read_text() == "good"


@linux_only
def test_the_log_of_another_process_is_added_to(hanoi, good_file):
    with good_file.open("a") as log:
        ours = DESCRIPTORS.resolve() / str(log.fileno())
        hanoi("solve", 1, "-o", link_to(ours, good_file.with_name("link")))
        log.write("end")
    assert good_file.read_text() == f"good{ONE_MOVE}end"


@pytest.mark.parametrize(
    ("action", "status"), [(signal.SIG_IGN, 3), (signal.SIG_DFL, -signal.SIGXFSZ)]
)
def test_a_failed_write_leaves_the_good_file(hanoi, good_file, action, status):
    def allow_little_room():
        signal.signal(signal.SIGXFSZ, action)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    done = hanoi("solve", 20, "-o", good_file, status=status, preexec_fn=allow_little_room)
    assert ("moves.txt" in done.stderr) == (status == 3)
    assert_alone(good_file, "good")


@pytest.mark.parametrize("number", ENDING_SIGNALS, ids=lambda number: number.name)
def test_a_signal_leaves_the_good_file(hanoi, good_file, number):
    def dump_no_core():
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    with writing_for_long(hanoi, good_file, preexec_fn=dump_no_core) as process:
        wait_for_a_draft(process, good_file.parent)
        process.send_signal(number)
        assert process.wait() == -number
    assert_alone(good_file, "good")


@pytest.mark.parametrize("number", [signal.SIGHUP, signal.SIGINT, signal.SIGTERM])
def test_an_ignored_signal_stays_ignored(hanoi, good_file, number):
    def ignore():
        signal.signal(number, signal.SIG_IGN)

    with writing_for_long(hanoi, good_file, preexec_fn=ignore) as process:
        wait_for_a_draft(process, good_file.parent)
        process.send_signal(number)
        # A process that had heard the signal would finish one write at most.
        [draft] = drafts(good_file.parent)
        enough = draft.stat().st_size + (8 << 20)
        while draft.stat().st_size < enough:
            assert process.poll() is None
            time.sleep(0.001)
        process.send_signal(signal.SIGUSR1)
        assert process.wait() == -signal.SIGUSR1


def test_the_draft_of_a_private_file_is_private(hanoi, good_file):
    good_file.chmod(0o600)
    with writing_for_long(hanoi, good_file, umask=0o022) as process:
        wait_for_a_draft(process, good_file.parent)
        assert [draft.stat().st_mode & 0o777 for draft in drafts(good_file.parent)] == [0o600]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", ["solve 3", "solve 30", "count 3", "show 3"])
def test_a_full_disk(hanoi, arguments):
    with open("/dev/full", "w") as full:
        assert "No space left" in hanoi(*arguments.split(), stdout=full, status=3).stderr


@pytest.mark.parametrize(
    "arguments",
    ["solve 64", "count 3", "show 3", "explain recursion", "draw tree 3", "generate 3 --count 5"],
)
def test_a_closed_pipe_ends_quietly(hanoi, arguments):
    reader, writer = os.pipe()
    os.close(reader)
    assert hanoi(*arguments.split(), stdout=writer).stderr == ""
    os.close(writer)


def test_long_output_to_a_file_shows_progress_on_a_terminal(hanoi, tmp_path):
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 100))
    pipe = tmp_path / "pipe"
    os.mkfifo(pipe)
    xterm = {**os.environ, "TERM": "xterm"}
    with (
        subprocess.Popen(["cat", pipe], stdout=subprocess.DEVNULL),
        hanoi.started("solve", 50, "-o", pipe, stderr=terminal, env=xterm),
    ):
        os.close(terminal)
        shown = b""
        while b"left" not in shown:
            shown += os.read(screen, 4096)
    os.close(screen)
    assert b"of 1,125,899,906,842,623 moves" in shown
