import numpy as np
import pytest

from opconform.errors import InputError
from opconform.spec.layouts import Misfit, pattern
from written_specs import spec_of

X = np.arange(2 * 6 * 4).reshape(2, 6, 4)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("N C L -> N L C", X.swapaxes(1, 2)),
        ("... C L -> L ... C", np.moveaxis(X, 2, 0)),
        ("N C L ... -> 1 N C ... L 1", X[None, ..., None]),
        ("... L -> (...) L", X.reshape(12, 4)),
        ("N (G C) L -> G N (L C)", np.stack([X[:, :3], X[:, 3:]]).swapaxes(2, 3).reshape(2, 2, 12)),
    ],
)
def test_a_pattern_moves_the_elements_and_moves_them_back(text, expected):
    move = pattern(text).of(X.shape, {"G": 2})
    assert np.array_equal(move.apply(X), expected)
    assert np.array_equal(move.restore(expected), X)


@pytest.mark.parametrize("text", ["N C -> C N", "A B C D ... -> B A C D ...", "N (G C) L -> N G C L", "1 C L -> C L"])
def test_a_tensor_with_other_axes_does_not_fit(text):
    with pytest.raises(Misfit):
        pattern(text).of(X.shape, {"G": 4})


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("layout: {x: BHSD}", "the spec's axes and then the call's"),
        ("layout: {x: A B -> B C}", '"A" stands on only one side'),
        ("layout: {x: A A -> A A}", "twice"),
        ("layout: {x: 'A, B -> B, A'}", 'cannot read ","'),
        ("layout: {x: A 2 -> 2 A}", 'cannot read "2"'),
        ("layout: {x: (A B) -> A B}", "axis_sizes"),
        ("layout: {y: A B -> B A}", "tensor that the call passes"),
        ("layout: {x: =z}", 'unknown name "z"'),
        ("layout: {x: A B -> B A}, mutates: x", "writes into no tensor"),
        ("plus: bais", 'unknown tensor "bais"'),
        ("along: 1", "there is neither"),
    ],
)
def test_a_mistake_is_named_with_its_line(keys, said):
    with pytest.raises(InputError, match=rf"f\.yaml:6: .*{said}"):
        spec_of("{x: {dtypes: floats}, y: {}}", calls=f"{{torch: {{call: torch.f(x), {keys}}}}}")
