"""The cache's files."""

import os

import numpy as np
import pytest

from opconform import dtypes
from opconform.expect import disk_cache
from opconform.expect.disk_cache import CacheEntry

ENTRY = CacheEntry({"words": ["a", 1, None]}, [np.arange(3.0)])


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("OPCONFORM_CACHE", str(tmp_path))


@pytest.mark.parametrize("dtype", [*map(dtypes.numpy_dtype, dtypes.NAMES), np.longdouble, np.clongdouble])
def test_arrays_come_back_as_they_were(dtype):
    table = np.arange(6).reshape(2, 3).astype(dtype)
    arrays = [table, table.T, table[:0], table[0, 1, ...], np.broadcast_to(table[0, 1], (1000, 1000))]
    disk_cache.write("key", CacheEntry([], arrays))
    for found, written in zip(disk_cache.read("key").arrays, arrays, strict=True):
        assert (found.dtype, found.shape) == (written.dtype, written.shape)
        assert np.array_equal(found[:3] if found.ndim else found, written[:3] if found.ndim else written)
    assert sum(path.stat().st_size for path in disk_cache.folder().iterdir()) < 2000


def test_a_file_that_is_cut_short_or_changed_anywhere_is_a_miss():
    disk_cache.write("key", ENTRY)
    (path,) = disk_cache.folder().iterdir()
    whole = path.read_bytes()
    for position in range(len(whole)):
        for damaged in (whole[:position], whole[:position] + bytes([whole[position] ^ 16]) + whole[position + 1 :]):
            path.write_bytes(damaged)
            assert disk_cache.read("key") is None, position
    disk_cache.write("key", ENTRY)
    assert disk_cache.read("key").records == ENTRY.records


def test_the_file_of_another_key_is_a_miss():
    disk_cache.write("one", ENTRY)
    disk_cache.write("other", ENTRY)
    first, second = disk_cache.folder().iterdir()
    contents = first.read_bytes(), second.read_bytes()
    second.write_bytes(contents[0])
    first.write_bytes(contents[1])
    assert disk_cache.read("one") is disk_cache.read("other") is None


def test_a_cache_that_cannot_be_written_is_only_a_miss():
    disk_cache.folder().write_text("a file in the way")
    disk_cache.write("key", ENTRY)
    assert disk_cache.read("key") is None


def test_trimming_keeps_what_was_used_last():
    for key in ("used", "unused"):
        disk_cache.write(key, ENTRY)
    for path in disk_cache.folder().iterdir():
        os.utime(path, (0, 0))
    disk_cache.read("used")
    disk_cache.trim(path.stat().st_size)
    assert disk_cache.read("used") and not disk_cache.read("unused")
