"""The table of distinct calls stays small, whatever changes from step to step."""

from opconform_worker.capture.journal import MOST_DISTINCT
from opconform_worker.capture.locating import CallSite
from opconform_worker.capture.table import MOST_FLOAT_VARIANTS, MOST_INTEGER_VARIANTS, MOST_SHAPES, CallTable


def record(table, size, numbers, owner="layer", line="train.py:1"):
    key, site = (("mul", size), numbers), CallSite(owner, line, ())
    return table.calls.get(key) or table.stand_in(key, site, line) or table.add("mul", key, site, [size])


def test_changing_numbers_count_as_the_calls_before_them():
    floats, integers = CallTable(), CallTable()
    assert all(record(floats, 4, (1 / step,)) and record(integers, 4, (step, 1 / step)) for step in range(1, 500))
    assert (len(floats.calls), len(integers.calls)) == (MOST_FLOAT_VARIANTS, MOST_INTEGER_VARIANTS)


def test_each_layer_keeps_its_own_constant():
    table = CallTable()
    assert len({record(table, 4, (layer / 10,), f"layers.{layer}") for layer in range(10)}) == 10


def test_a_growing_sequence_adds_only_much_larger_shapes():
    table = CallTable()
    kept = [size for size in range(1, 5000) if record(table, size, ())]
    assert MOST_SHAPES < len(kept) < MOST_SHAPES + 20
    assert kept[-1] > 4000


def test_the_whole_table_has_a_limit():
    table = CallTable()
    kept = [record(table, size, (), line=str(size)) for size in range(MOST_DISTINCT + 1)]
    assert kept[-2].number == MOST_DISTINCT
    assert kept[-1] is None
