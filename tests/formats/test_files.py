import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.programs import symlink

from gridcade.core.errors import FileError
from gridcade.formats.decoding import decode
from gridcade.formats.files import (
    ENDING_SIGNALS,
    MAX_BYTES,
    OutputFile,
    check_writable,
    read_bytes,
    write_bytes,
    write_files,
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_text_reads_the_same_however_it_was_saved(encoding):
    assert decode("# 미로\n".encode(encoding), "a.txt") == "# 미로\n"


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(FileError, match="256 MiB"):
        read_bytes(tmp_path / "huge")


def test_a_failed_write_leaves_the_old_file_and_no_other(tmp_path):
    path = tmp_path / "level.txt"
    path.write_bytes(b"old")

    def filling_the_disk():
        yield b"half of the n"
        raise OSError(28, os.strerror(28))

    with pytest.raises(FileError, match="no space"):
        write_files([OutputFile(tmp_path / "whole", b"new"), OutputFile(path, filling_the_disk())])
    assert [(each, each.read_bytes()) for each in tmp_path.iterdir()] == [(path, b"old")]


def test_writing_through_a_link_keeps_the_link(tmp_path):
    symlink(tmp_path / "link", tmp_path / "real")
    write_bytes(tmp_path / "link", b"new")
    assert (tmp_path / "link").is_symlink()
    assert (tmp_path / "real").read_bytes() == b"new"


def test_a_read_only_file_is_never_replaced(tmp_path):
    path = tmp_path / "level.txt"
    path.write_bytes(b"old")
    path.chmod(0o444)
    with pytest.raises(FileError, match="it is read-only"):
        check_writable(path)
    with pytest.raises(FileError, match="it is read-only"):
        write_bytes(path, b"new")
    assert path.read_bytes() == b"old"


@pytest.mark.parametrize("ending", ENDING_SIGNALS)
def test_a_signal_during_a_write_leaves_no_file(tmp_path, ending):
    program = f"""if True:
        import signal
        from gridcade.formats.files import OutputFile, write_files
        signal.signal({ending}, signal.SIG_DFL)
        interrupted = map(signal.raise_signal, [{ending}])
        write_files([OutputFile("map", b"whole"), OutputFile("tileset", interrupted)])
    """
    ended = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=False)
    assert not list(tmp_path.iterdir())
    assert ended.returncode == 128 + ending


def test_any_thread_may_write_and_signals_are_left_as_they_were(tmp_path):
    before = signal.getsignal(signal.SIGTERM)
    write_bytes(tmp_path / "a", b"a")
    with ThreadPoolExecutor() as pool:
        pool.submit(write_bytes, tmp_path / "b", b"b").result()
    assert signal.getsignal(signal.SIGTERM) == before
