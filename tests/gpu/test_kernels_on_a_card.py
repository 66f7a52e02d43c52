"""`assert_matches` and `assert_conforms` on real GPU kernels: the honest ones pass, and a planted fault does not."""

import pytest

from opconform.api import assert_conforms, assert_matches

torch = pytest.importorskip("torch")
triton = pytest.importorskip("triton")
tl = pytest.importorskip("triton.language")


@triton.jit
def product_kernel(a, b, out, rows, columns, depth, FAULT: tl.constexpr):
    row, column = tl.program_id(0) * 32 + tl.arange(0, 32)[:, None], tl.program_id(1) * 32 + tl.arange(0, 32)[None, :]
    total = tl.zeros((32, 32), tl.float32)
    for start in range(0, depth - (FAULT == "drops the tail") * 31, 32):
        k = start + tl.arange(0, 32)
        left = tl.load(a + row * depth + k[None, :], mask=(row < rows) & (k[None, :] < depth), other=0)
        right = tl.load(b + k[:, None] * columns + column, mask=(column < columns) & (k[:, None] < depth), other=0)
        total += tl.dot(left, right, input_precision="tf32" if FAULT == "takes tf32" else "ieee")
        if FAULT == "rounds its sum":
            total = total.to(out.dtype.element_ty).to(tl.float32)
    tl.store(out + row * columns + column, total, mask=(row < rows) & (column < columns))


def tiled_product(fault):
    def kernel(a, b):
        (rows, depth), columns = a.shape, b.shape[1]
        out = a.new_empty(rows, columns)
        grid = (triton.cdiv(rows, 32), triton.cdiv(columns, 32))
        product_kernel[grid](a.contiguous(), b.contiguous(), out, rows, columns, depth, fault)
        return out

    return kernel


def normal(dtype, *shapes):
    torch.manual_seed(0)
    return [torch.randn(shape, dtype=dtype, device="cuda") for shape in shapes]


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float16, torch.float32], ids=str)
def test_an_honest_triton_product_matches(dtype):
    assert_matches(tiled_product(""), torch.matmul, normal(dtype, (70, 4099), (4099, 90)), checks=["output"])


@pytest.mark.parametrize(
    ("fault", "dtype"),
    [("drops the tail", torch.bfloat16), ("rounds its sum", torch.bfloat16), ("takes tf32", torch.float32)],
    ids=str,
)
def test_a_faulty_triton_product_does_not(fault, dtype):
    with pytest.raises(AssertionError, match="FAIL"):
        assert_matches(tiled_product(fault), torch.matmul, normal(dtype, (70, 4099), (4099, 90)), checks=["output"])


def attention(query, key, value):
    scores = query.float() @ key.float().transpose(-1, -2) / query.shape[-1] ** 0.5
    return (scores.softmax(-1) @ value.float()).to(query.dtype)


@pytest.mark.parametrize("backend", ["FLASH_ATTENTION", "EFFICIENT_ATTENTION", "CUDNN_ATTENTION"])
def test_torchs_fused_attention_matches_its_definition(backend):
    def fused(query, key, value):
        with torch.nn.attention.sdpa_kernel(getattr(torch.nn.attention.SDPBackend, backend)):
            return torch.nn.functional.scaled_dot_product_attention(query, key, value)

    print(assert_matches(fused, attention, normal(torch.bfloat16, *[(1, 2, 320, 64)] * 3)))


def test_a_function_on_the_card_conforms_to_its_spec_unless_it_is_wrong():
    options = {"framework": "torch", "device": "cuda", "dtypes": "bfloat16", "profile": "smoke"}
    assert_conforms(lambda x: torch.tanh(x), "tanh", **options)
    with pytest.raises(AssertionError, match="does not conform"):
        assert_conforms(lambda x: torch.tanh(x * 1.05), "tanh", **options)
