"""The tables of strategies and kinds."""

import pytest

from opconform.cases import draws, specials
from opconform.errors import InputError
from opconform.spec.kinds import KINDS
from opconform.spec.strategies import STRATEGIES, Strategy, strategies_of, strategy_of
from written_specs import spec_of


@pytest.mark.parametrize(
    ("label", "name"),
    [("nan", "nan"), ("nan.ends+stepped", "nan"), ("offset+stepped", "offset"), ("scalar.y=0.1", "scalar")],
)
def test_a_label_leads_to_its_row(label, name):
    assert strategy_of(label) is STRATEGIES[name]


def test_a_strategy_of_another_release_gets_the_defaults():
    assert strategy_of("newer.x") == Strategy("newer")


def test_the_tables_name_only_each_others_rows():
    assert {kind for row in STRATEGIES.values() for kind in row.kinds} <= KINDS.keys()
    for kind in KINDS.values():
        assert all(kind.name in row.kinds for row in strategies_of(kind))


def test_every_strategy_that_a_kind_tries_has_a_function():
    """Without one it would quietly get ordinary values. `pivot` is a kind of matrix."""
    tried = [row.name for row in STRATEGIES.values() if row.kinds]
    assert [name for name in tried if not draws.has_values(name) and not specials.has_values(name)] == ["pivot"]


@pytest.mark.parametrize("name", ["try", "ordinary", "nans"])
def test_skip_takes_only_what_can_be_skipped(name):
    with pytest.raises(InputError, match=f'unknown strategy or check "{name}"'):
        spec_of("{x: {dtypes: floats}}", f"skip: {{{name}: A reason.}}")
