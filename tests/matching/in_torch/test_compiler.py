"""Public defects of inductor in torch 2.13.0. Each must fail, and right compiled code must pass."""

import pytest
import torch

from opconform.api import assert_matches


def normal(*shape):
    return torch.randn(shape, generator=torch.Generator().manual_seed(0))


def shifted_rows(x):
    x[2:] = x[:-2].clone()
    return x


def negated_twice(x):
    y = -x.abs()
    return torch.cat([y, y]).sum()


DEFECTS = {
    "flat argmax after a sum": (
        lambda x: x.sum(-1).argmax(),
        (normal(3, 5, 6, 9).contiguous(memory_format=torch.channels_last),),
    ),
    "shifted copy within an input": (shifted_rows, (normal(9, 20),)),
    "amin of uint8": (lambda x: x.amin(), (torch.arange(40, 60, dtype=torch.uint8),)),
    "cumsum's dtype": (lambda x: torch.ones(len(x), dtype=torch.bool).cumsum(0, dtype=torch.float32), (normal(8),)),
    "abs of uint8": (negated_twice, (torch.tensor([130, 7, 250], dtype=torch.uint8),)),
    "bmm of int8": (
        lambda a, b: a @ b,
        (torch.arange(6, dtype=torch.int8).view(2, 1, 3), torch.arange(24, dtype=torch.int8).view(2, 3, 4)),
    ),
}


@pytest.mark.parametrize("name", DEFECTS)
def test_a_defect_fails(name):
    function, inputs = DEFECTS[name]
    with pytest.raises(AssertionError, match="FAIL") as raised:
        assert_matches(torch.compile(function), function, inputs)
    assert "raised" not in str(raised.value)


def test_a_compiled_module_passes():
    torch.manual_seed(0)
    module = torch.nn.Sequential(torch.nn.Linear(32, 48), torch.nn.GELU(), torch.nn.LayerNorm(48)).bfloat16()
    match = assert_matches(torch.compile(module), module, (normal(10, 32).bfloat16(),))
    assert "gradient of self.2.bias" in str(match)


def test_the_compiler_is_not_let_fall_back_to_eager():
    shapes = set()

    def backend(graph, examples):
        shapes.add(examples[0].shape)
        return graph

    compiled = torch.compile(lambda x: x.exp(), backend=backend, dynamic=False)
    with torch._dynamo.config.patch(cache_size_limit=1):
        assert_matches(compiled, torch.exp, (normal(20),), axes={"inputs[0]": "n"}, ragged="n")
    assert len(shapes) == 5
