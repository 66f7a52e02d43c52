"""Each option catches what the defaults let pass, or admits only what it states."""

import itertools
from xml.etree import ElementTree

import numpy as np
import pytest
import torch

from opconform.api import InputError, assert_matches

AXES = {"x": "rows hidden"}


@pytest.fixture
def x():
    return torch.randn(32, 64, generator=torch.Generator().manual_seed(0))


def row_sums(x):
    return x.sum(-1)


def softmax(x):
    return x.softmax(-1)


def caught_only_with(words, kernel, definition, x, **options):
    assert_matches(kernel, definition, (x,), checks="output")
    assert_matches(definition, definition, (x,), **options)
    with pytest.raises(AssertionError, match=words):
        assert_matches(kernel, definition, (x,), checks="output", **options)


def test_ragged_sizes(x):
    def whole_tiles(x):
        return x[:, : x.shape[1] // 16 * 16].sum(-1)

    caught_only_with("with rows = 33, hidden = 65", whole_tiles, row_sums, x, axes=AXES, ragged=["rows", "hidden"])


def test_strided_views(x):
    def as_if_contiguous(x):
        return x.as_strided(x.shape, (x.shape[1], 1)).sum(-1)

    caught_only_with("transposed in memory", as_if_contiguous, row_sums, x, strided=True)


def test_special_values(x):
    caught_only_with("with nan in x", lambda x: softmax(x).nan_to_num(), softmax, x, special_values=True)


def test_the_same_bits_on_a_second_call(x):
    calls = itertools.count()
    caught_only_with("second call", lambda x: x.roll(next(calls), 1).sum(-1), row_sums, x, deterministic=True)


def test_a_row_does_not_depend_on_its_batch(x):
    def split_when_few(x):
        return x.sum(-1) if len(x) > 25 else x.unflatten(1, (4, -1)).sum(-1).sum(-1)

    caught_only_with("in the whole batch", split_when_few, row_sums, x, axes=AXES, batch_invariant="rows")
    with pytest.raises(InputError, match="no result of the kernel has the axis rows"):
        assert_matches(torch.sum, lambda x: x.sum(), (x,), axes=AXES, batch_invariant="rows")


def truncated(x, bits):
    return (x.view(torch.int32) & -(1 << 24 - bits)).view(torch.float32)


def admitted_only_with(kernel, worse, definition, inputs, **hardware):
    with pytest.raises(AssertionError, match="does not match"):
        assert_matches(kernel, definition, inputs, checks="output")
    assert_matches(kernel, definition, inputs, checks="output", **hardware)
    with pytest.raises(AssertionError, match="does not match"):
        assert_matches(worse, definition, inputs, checks="output", **hardware)


def test_tf32(x):
    def kernel(bits):
        return lambda a, b: truncated(a, bits) @ truncated(b, bits)

    admitted_only_with(kernel(11), kernel(8), torch.mm, (x, x.flip(0).T.contiguous()), tf32=True)
    with pytest.raises(AssertionError, match="say so with tf32="):
        assert_matches(kernel(11), torch.mm, (x, x.T.contiguous()))


def test_a_narrow_accumulator():
    def kernel(bits):
        def multiply(a, b):
            total = torch.zeros(len(a), b.shape[1])
            for left, right in zip(a.float().split(32, 1), b.float().split(32), strict=True):
                total = truncated(total + left @ right, bits)
            return total

        return multiply

    torch.manual_seed(0)
    inputs = torch.randn(24, 4096).to(torch.float8_e4m3fn), torch.randn(4096, 24).to(torch.float8_e4m3fn)
    admitted_only_with(kernel(13), kernel(9), lambda a, b: a.float() @ b.float(), inputs, accumulator=13)


def test_a_half_accumulator():
    def kernel(dtype):
        return lambda x: sum(x.to(dtype).split(1, 1)).squeeze(1).float()

    torch.manual_seed(0)
    x = torch.randn(64, 200)
    admitted_only_with(kernel(torch.half), kernel(torch.bfloat16), row_sums, (x,), accumulator=torch.float16)


def test_approximate_exponentials(x):
    def kernel(bits):
        return lambda x: truncated(x.tanh(), bits)

    admitted_only_with(kernel(11), kernel(7), torch.tanh, (x,), exp_bits=11)


def test_saving_the_inputs_and_a_map_of_the_errors(x, tmp_path):
    def kernel(x):
        return {"<a>": x.exp().index_fill(0, torch.tensor([31]), 0)}

    with pytest.raises(AssertionError, match=r"Saved in .*: inputs.npz, output_a.npz, output_a.svg"):
        assert_matches(kernel, lambda x: {"<a>": x.exp()}, (x.bfloat16(),), save=tmp_path / "new")
    assert np.array_equal(np.load(tmp_path / "new/inputs.npz")["x"], x.bfloat16().float().numpy())
    assert set(np.nonzero(np.load(tmp_path / "new/output_a.npz")["errors"] > 10)[0]) == {31}
    picture = ElementTree.parse(tmp_path / "new/output_a.svg").getroot()
    assert {each.get("y") for each in picture.iter() if each.get("fill") == "#c62828"} == {"31"}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"checks": "gradient"}, 'did you mean "grad"'),
        ({"checks": ()}, "checks names nothing"),
        ({"fixed": "y"}, 'fixed: unknown input "y"'),
        ({"wrt": "y"}, 'wrt: unknown input "y"'),
        ({"vary": "ofset"}, 'did you mean "offset"'),
        ({"ragged": "rows"}, "needs names for the axes"),
        ({"axes": {"x": "rows"}}, "cannot name its axes"),
        ({"axes": {"x": "n n"}}, "n is 64 long in x, but 32"),
        ({"axes": AXES, "ragged": "row"}, 'did you mean "rows"'),
        ({"accumulator": 2}, "from 4 to 24"),
        ({"accumulator": "int8"}, "not int8"),
        ({"exp_bits": True}, "from 4 to 24"),
        ({"seed": -1}, "seed"),
    ],
)
def test_a_bad_option_is_named(x, options, words):
    with pytest.raises(InputError, match=words):
        assert_matches(softmax, softmax, (x,), **options)


def test_bad_inputs_are_named(x):
    for inputs, words in (
        (x, "such as .x,."),
        ((x.numpy(),), "no torch tensor"),
        ((x.to_sparse(),), "not a plain dense"),
    ):
        with pytest.raises(InputError, match=words):
            assert_matches(softmax, softmax, inputs)
