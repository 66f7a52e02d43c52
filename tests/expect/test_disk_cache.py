"""The cache's files."""

import os

import numpy as np
import pytest

from opconform import dtypes
from opconform.errors import InputError
from opconform.expect import disk_cache


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("OPCONFORM_CACHE", str(tmp_path))


def store(key, value=("stored", 1j)):
    disk_cache.cached(key, lambda: value)


def stored(key):
    return disk_cache.cached(key, lambda: None)


@pytest.mark.parametrize("dtype", [*map(dtypes.numpy_dtype, dtypes.NAMES), np.longdouble, np.clongdouble])
def test_arrays_come_back_as_they_were(dtype):
    table = np.arange(6).reshape(2, 3).astype(dtype)
    arrays = [table, table.T, table[:0], table[0, 1, ...], np.broadcast_to(table[0, 1], (1000, 100))]
    store("key", arrays)
    for found, written in zip(stored("key"), arrays, strict=True):
        assert found.dtype == written.dtype and np.array_equal(found, written)
    assert sum(path.stat().st_size for path in disk_cache.folder().iterdir()) < 2000


def test_a_file_that_is_cut_short_or_changed_anywhere_is_a_miss():
    store("key")
    (path,) = disk_cache.folder().iterdir()
    whole = path.read_bytes()
    for position in range(len(whole)):
        for damaged in (whole[:position], whole[:position] + bytes([whole[position] ^ 16]) + whole[position + 1 :]):
            path.write_bytes(damaged)
            assert stored("key") is None, position
    store("key")
    assert stored("key") == ("stored", 1j)


def test_the_file_of_another_key_is_a_miss():
    store("one")
    store("other")
    first, second = disk_cache.folder().iterdir()
    contents = first.read_bytes(), second.read_bytes()
    second.write_bytes(contents[0])
    first.write_bytes(contents[1])
    assert stored("one") is stored("other") is None


def test_a_file_that_names_other_code_is_a_miss_and_does_not_run_it(tmp_path):
    class MakesAFolder:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    store("key", MakesAFolder())
    assert stored("key") is None and not (tmp_path / "made").exists()


def test_a_cache_that_cannot_be_written_is_only_a_miss():
    disk_cache.folder().write_text("a file in the way")
    store("key")
    assert stored("key") is None


def test_trimming_keeps_what_was_used_last():
    store("used")
    store("unused")
    for path in disk_cache.folder().iterdir():
        os.utime(path, (0, 0))
    stored("used")
    disk_cache.trim(path.stat().st_size)
    assert stored("used") and not stored("unused")


@pytest.mark.parametrize("limit", ["many", "-1", "1.5", "2\N{SUPERSCRIPT TWO}"])
def test_a_limit_that_is_no_whole_number_is_a_mistake_in_the_input(limit, monkeypatch):
    monkeypatch.setenv("OPCONFORM_CACHE_MB", limit)
    with pytest.raises(InputError, match="whole number of megabytes"):
        disk_cache.limit_bytes()
