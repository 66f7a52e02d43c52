"""A library runs the source that its digest was taken of."""

import pytest

from opconform.errors import InputError
from opconform.spec.library import Library

OWN = "from .helper import VALUE\ndef value():\n    return VALUE\n"


def test_an_edit_before_the_first_import_does_not_reach_an_older_library(tmp_path):
    (tmp_path / "own.py").write_text(OWN)
    (tmp_path / "helper.py").write_text("VALUE = 1")
    older = Library(tmp_path)
    assert older.is_current()
    (tmp_path / "helper.py").write_text("VALUE = 2")
    newer = Library(tmp_path)
    assert not older.is_current() and older.digest != newer.digest
    assert [library.function("own.value")() for library in (older, newer)] == [1, 2]


def test_a_module_that_the_digest_does_not_cover_is_not_run(tmp_path):
    (tmp_path / "own.py").write_text(OWN)
    library = Library(tmp_path)
    (tmp_path / "helper.py").write_text("VALUE = 1")
    with pytest.raises(InputError, match="added after the references were read"):
        library.function("own.value")


def test_a_linked_package_is_covered_and_a_dangling_link_is_ignored(tmp_path):
    folder, elsewhere = tmp_path / "reference", tmp_path / "elsewhere"
    folder.mkdir()
    elsewhere.mkdir()
    (folder / "own.py").write_text(OWN)
    (elsewhere / "__init__.py").write_text("VALUE = 1")
    (folder / "helper").symlink_to(elsewhere)
    (folder / ".#own.py").symlink_to("nowhere")
    library = Library(folder)
    assert library.function("own.value")() == 1
    (elsewhere / "__init__.py").write_text("VALUE = 2")
    assert not library.is_current()
