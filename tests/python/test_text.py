import errno
import gzip
import io
import json
import os
import tempfile
from types import SimpleNamespace

import pytest

import hanoi
from oracle import LETTERS, tower_moves


def sentences(disks):
    return "".join(
        f"Move disk {disk} from peg {LETTERS[source]} to peg {LETTERS[target]}\n"
        for disk, source, target in tower_moves(disks)
    )


def test_the_notations():
    solution = hanoi.solve(2)
    assert solution.to_text() == sentences(2)
    assert solution.to_text("arrow") == "A -> B\nA -> C\nB -> C\n"
    assert solution.to_text("pairs") == "1 2\n1 3\n2 3\n"
    assert solution.to_text("pairs", first_peg=0) == "0 1\n0 2\n1 2\n"
    assert solution.to_text("csv") == "disk,source,target\n1,A,B\n2,A,C\n1,B,C\n"
    assert json.loads(solution.to_text("json")) == [[1, 0, 1], [2, 0, 2], [1, 1, 2]]
    assert json.loads(solution[:0].to_text("json")) == []


def test_text_longer_than_one_stride():
    assert hanoi.solve(20).to_text() == sentences(20)


@pytest.mark.parametrize("mode, buffering", [("w", -1), ("wb", -1), ("wb", 0)])
def test_writing_to_an_open_file_leaves_it_open(tmp_path, mode, buffering):
    with open(tmp_path / "moves", mode, buffering) as file:
        hanoi.solve(15).write(file)
        assert not file.closed
    assert (tmp_path / "moves").read_text() == sentences(15)


@pytest.mark.parametrize("as_path", [str, lambda path: path])
def test_writing_to_a_path(tmp_path, as_path):
    hanoi.solve(2).write(as_path(tmp_path / "moves"), "arrow", first_peg=1)
    assert (tmp_path / "moves").read_text() == "1 -> 2\n1 -> 3\n2 -> 3\n"


def test_writing_to_wrapped_files(tmp_path):
    with gzip.open(tmp_path / "moves.gz", "wb") as file:
        hanoi.solve(5).write(file)
    assert gzip.decompress((tmp_path / "moves.gz").read_bytes()).decode() == sentences(5)
    with tempfile.NamedTemporaryFile("w+") as file:
        hanoi.solve(5).write(file)
        file.seek(0)
        assert file.read() == sentences(5)


def test_a_path_that_can_write_is_still_a_path(tmpdir):
    hanoi.solve(16).write(tmpdir / "moves")
    assert (tmpdir / "moves").read() == sentences(16)


def test_an_open_file_that_knows_its_path_is_still_open(tmp_path):
    class Log(io.FileIO):
        def __fspath__(self):
            return self.name

    with Log(str(tmp_path / "log"), "w") as log:
        log.write(b"before\n")
        hanoi.solve(2).write(log)
    assert (tmp_path / "log").read_text() == "before\n" + sentences(2)


@pytest.mark.parametrize("base, empty", [(io.RawIOBase, b""), (object, b""), (object, "")])
def test_a_short_write_loses_nothing(base, empty):
    class Trickle(base):
        taken = empty

        def write(self, data):
            self.taken += data[:5]
            return len(data[:5])

    file = Trickle()
    hanoi.solve(4).write(file)
    assert os.fsdecode(file.taken) == sentences(4)


def test_a_file_that_takes_nothing_raises():
    with pytest.raises(OSError, match="takes no more"):
        hanoi.solve(4).write(SimpleNamespace(write=lambda data: 0))


@pytest.mark.skipif(os.name != "posix", reason="needs a pipe that does not block")
def test_a_full_pipe_behind_a_wrapper_raises():
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    with open(reader, "rb"), open(writer, "wb", buffering=0) as pipe:
        for _ in ("filling", "already full"):
            with pytest.raises(BlockingIOError):
                hanoi.solve(20).write(SimpleNamespace(write=pipe.write))


def test_a_bad_notation_leaves_the_file_alone(tmp_path):
    (tmp_path / "moves").write_text("precious")
    with pytest.raises(hanoi.InvalidInputError):
        hanoi.solve(3).write(tmp_path / "moves", "morse")
    assert (tmp_path / "moves").read_text() == "precious"


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize("disks", [3, 64])
def test_a_full_disk_raises(disks):
    with pytest.raises(OSError) as raised:
        hanoi.solve(disks).write("/dev/full")
    assert raised.value.errno == errno.ENOSPC


def test_a_closed_pipe_raises():
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb", buffering=0) as pipe, pytest.raises(BrokenPipeError):
        hanoi.solve(64).write(pipe)
