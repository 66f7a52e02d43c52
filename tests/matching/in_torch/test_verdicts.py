"""Right kernels pass, and each kind of wrong one fails with words that say where to look."""

import itertools

import pytest
import torch
import torch.nn.functional as F

from opconform.api import Incomplete, InputError, assert_matches

FLOATS = (torch.bfloat16, torch.float16, torch.float32, torch.float64)
CALLS = itertools.count()


def normal(*shape, dtype=torch.bfloat16, seed=0):
    return torch.randn(shape, generator=torch.Generator().manual_seed(seed + sum(shape))).to(dtype)


def wide(x):
    return x.to(torch.promote_types(x.dtype, torch.float32))


def rms_norm(x, weight, eps=1e-6):
    return (wide(x) * torch.rsqrt(wide(x).square().mean(-1, keepdim=True) + eps) * weight).to(x.dtype)


def product(a, b):
    return a @ b


def fails(words, *args, **options):
    with pytest.raises(AssertionError, match=words) as raised:
        assert_matches(*args, **options)
    return str(raised.value)


def with_backward(forward, change):
    """The same function, whose first input gets a changed gradient."""

    class Changed(torch.autograd.Function):
        forward = staticmethod(lambda context, x: x.clone())
        backward = staticmethod(lambda context, grad: change(grad))

    return lambda x, *rest: forward(Changed.apply(x), *rest)


@pytest.mark.parametrize("dtype", FLOATS)
def test_a_fused_kernel_passes_and_a_small_scale_error_fails(dtype):
    inputs = normal(40, 200, dtype=dtype), normal(200, dtype=dtype)
    match = assert_matches(lambda x, w: F.rms_norm(x, [200], w, 1e-6), rms_norm, inputs)
    assert {each.array for each in match.errors} == {"output", "gradient of x", "gradient of weight"}
    assert len({each.inputs for each in match.errors}) == 6
    assert match.errors[0].normwise < 4 * torch.finfo(dtype).eps
    assert "of the limit, normwise error" in str(match)
    excess = {torch.bfloat16: 5e-3, torch.float16: 1e-3, torch.float32: 2e-5, torch.float64: 1e-12}[dtype]
    words = f"every element {excess * 100:.2g}1?% too large"
    fails(words, lambda x, w: rms_norm(x, wide(w) * (1 + excess)), rms_norm, inputs)


def test_a_wrong_last_tile_is_named():
    def kernel(a, b):
        out = a @ b
        out[184:, 248:] = 0
        return out

    said = fails("FAIL  output", kernel, product, (normal(200, 32), normal(32, 264)))
    assert "are zero, in rows 184 to 199, columns 248 to 263: the last tile" in said
    assert 'save="FOLDER"' in said


def test_a_wrong_backward_fails_unless_only_outputs_are_checked():
    kernel, inputs = with_backward(rms_norm, lambda grad: grad * 1.02), (normal(40, 200), normal(200))
    assert "FAIL  output" not in fails("(?s)gradient of x .*every element 2% too large", kernel, rms_norm, inputs)
    assert [each.array for each in assert_matches(kernel, rms_norm, inputs, checks="output", vary=()).errors] == [
        "output"
    ]
    assert_matches(kernel, rms_norm, inputs, wrt="weight", vary=())
    assert_matches(kernel, rms_norm, (inputs[0], inputs[1].requires_grad_()), vary=())


def test_a_backward_that_takes_its_cotangent_as_contiguous_fails():
    class Doubled(torch.autograd.Function):
        forward = staticmethod(lambda context, x: 2 * x)
        backward = staticmethod(lambda context, grad: 2 * grad.as_strided(grad.shape, (grad.shape[1], 1)))

    fails("cotangent that is transposed", Doubled.apply, lambda x: 2 * x, (normal(9, 20),))


@pytest.mark.parametrize(
    ("kernel", "words"),
    [
        (lambda x, w: rms_norm(x, w).float(), "expected dtype bfloat16, got float32"),
        (lambda x, w: rms_norm(x, w)[None], r"expected shape \[8, 64\], got \[1, 8, 64\]"),
        (lambda x, w: (rms_norm(x, w), x), r"expected output, got output\[0\], output\[1\]"),
        (lambda x, w: None, "expected output, got nothing"),
        (lambda x, w: rms_norm(x, w).detach(), 'no gradient in the kernel.*checks="output"'),
        (lambda x, w: rms_norm(x, w.detach()), "no gradient for weight"),
        (lambda x, w: x.copy_(rms_norm(x, w)), "overwrote its input x"),
        (lambda x, w: (x.as_strided((520,), (1,))[-1].zero_(), rms_norm(x, w))[1], "memory beside the elements of x"),
        (lambda x, w: rms_norm(x, w) + 0 * x.as_strided((513,), (1,)).sum(), "NaN"),
        (lambda x, w: x @ w[:3], "the kernel raised RuntimeError"),
        (lambda x, w: rms_norm(x, w, 1e-5), "with x, weight scaled by 1/256"),
    ],
)
def test_each_flaw_is_named(kernel, words):
    fails(words, kernel, rms_norm, (normal(8, 64), normal(64)))


def test_other_values_show_what_ordinary_ones_hide_unless_they_are_fixed():
    def unshifted(x):
        return (x.float().exp() / x.float().exp().sum(-1, keepdim=True)).to(x.dtype)

    def softmax(x):
        return x.softmax(-1)

    fails("(?s)with x offset by 128 RMS.*NaN.*fixed=", unshifted, softmax, (normal(8, 64),))
    assert {each.inputs for each in assert_matches(unshifted, softmax, (normal(8, 64),), fixed="x").errors} == {
        "as given"
    }
    x = normal(8, 256, dtype=torch.float32)
    fails("offset by 1024", lambda x: (x * x).mean(-1) - x.mean(-1) ** 2, lambda x: x.var(-1, correction=0), (x,))
    assert_matches(lambda x: x.var(-1), lambda x: (x - x.mean(-1, keepdim=True)).square().sum(-1) / 255, (x,))


def test_a_maximum_that_starts_from_zero_fails():
    fails("offset by -128 RMS", lambda x: x.amax(-1).clamp(min=0), lambda x: x.amax(-1), (normal(8, 64),))


def test_a_large_term_does_not_hide_what_is_added_to_it():
    def updated(weight, update, rate=0.01):
        return (weight.float() - rate * update.float()).to(weight.dtype)

    inputs, kernel = (normal(40, 64), normal(40, 64, seed=1)), lambda *args: updated(*args, rate=0.0103)
    assert_matches(kernel, updated, inputs, checks="output", vary=("scaled", "offset"))
    fails("with weight scaled by 1/256", kernel, updated, inputs, checks="output")


def test_a_bias_is_not_named_where_the_errors_scatter():
    def loss(logits):
        return F.cross_entropy(logits.float(), torch.arange(len(logits))).to(logits.dtype)

    def with_half_logarithms(logits):
        return F.cross_entropy(logits, torch.arange(len(logits)))

    assert "every element" not in fails("gradient of logits", with_half_logarithms, loss, (normal(32, 5003),))


def test_weights_of_one_do_not_hide_a_wrong_index():
    fails(
        "offset",
        lambda x, w: rms_norm(x, w.flip(0)),
        rms_norm,
        (normal(8, 64), torch.ones(64).bfloat16()),
        checks="output",
    )


def test_values_that_the_definition_cannot_take_are_noted_and_not_judged():
    match = assert_matches(torch.asin, torch.asin, (normal(50, dtype=torch.float32).tanh(),))
    assert [note.rpartition(": ")[2] for note in match.notes] == ["the definition does not stay finite"] * 3
    assert not any("offset" in each.inputs for each in match.errors)


def test_masks_labels_and_python_arguments_are_passed_as_they_are():
    mask, labels = torch.zeros(6, 30).masked_fill(normal(6, 30) > 1, -1e9), torch.arange(6)
    mask[:, :6] = 0

    def loss(logits, extra, reduction):
        return {"loss": F.cross_entropy(logits + extra["mask"], extra["labels"], reduction=reduction), "n": 6}

    def kernel(logits, extra, reduction):
        assert torch.equal(extra["mask"], mask) and torch.equal(extra["labels"], labels) and reduction == "sum"
        return {"n": 6, "loss": -(logits + mask).log_softmax(-1)[labels, labels].sum()}

    match = assert_matches(kernel, loss, (normal(6, 30, dtype=torch.float32), {"mask": mask, "labels": labels}, "sum"))
    assert {each.array for each in match.errors} == {"output['loss']", "output['n']", "gradient of logits"}


def test_a_masks_fill_does_not_excuse_the_other_elements():
    def masked(x, keep, factor=1):
        return (x * x * factor).masked_fill(~keep, torch.finfo(x.dtype).min)

    inputs = normal(32, 32), torch.ones(32, 32).tril().bool()
    assert_matches(masked, masked, inputs)
    fails("3(.1)?% too large", lambda x, keep: masked(x, keep, 1.03), masked, inputs, checks="output")


def test_written_inputs_are_compared_afterwards():
    def step(p, grad, momentum, rate=0.1):
        p.sub_(momentum.mul_(0.9).add_(grad), alpha=rate)

    inputs = [normal(300, dtype=torch.float32, seed=seed) for seed in range(3)]
    match = assert_matches(step, step, inputs)
    assert {each.array for each in match.errors} == {"p after the call", "momentum after the call"}
    assert match.notes[0].startswith("gradients not judged")
    fails("p after the call", lambda *args: step(*args, 0.1001), step, inputs)
    fails("momentum after the call", lambda p, grad, momentum: step(p, grad, momentum.clone()), step, inputs)


def test_a_gradient_goes_through_a_written_input():
    def accumulate(x, total):
        return total.add_(x * x).tanh()

    inputs = normal(9, 40).requires_grad_(), normal(9, 40, seed=1).requires_grad_()
    assert "gradient of total" in str(assert_matches(accumulate, accumulate, inputs))
    fails("gradient of x", with_backward(accumulate, lambda grad: grad / 2), accumulate, inputs)


def test_the_caller_is_left_as_it_was():
    x, seen = normal(6, 40)[:, ::2].T.requires_grad_(), []
    before, state = x.detach().clone(), torch.get_rng_state()

    def kernel(copy):
        seen.append((copy.stride(), copy.untyped_storage().data_ptr() == x.untyped_storage().data_ptr()))
        return copy.sin() + 0 * torch.rand(()).item()

    with torch.inference_mode():
        assert "gradient of" in str(assert_matches(kernel, torch.sin, (x,)))
        assert torch.is_inference_mode_enabled()
    assert set(seen) == {(x.stride(), False)}
    assert torch.equal(x, before) and x.grad is None and torch.equal(state, torch.get_rng_state())
    assert torch.backends.cuda.flash_sdp_enabled()


def test_integers_are_exact_except_where_rounding_could_flip_them():
    def chosen(x, w, k=2):
        return (x.float() @ w.float()).to(x.dtype).topk(k).indices

    def unrounded(x, w):
        return (x.float() @ w.float()).topk(2).indices

    inputs = normal(500, 64), normal(64, 16)
    assert assert_matches(chosen, chosen, inputs, vary=()).errors[0].undecided > 0
    assert_matches(unrounded, chosen, inputs)
    fails("not the exact result", lambda x, w: chosen(x, w, 3)[:, ::2], chosen, inputs)
    fails("1 of 500 elements", lambda x: (x > 0) ^ (torch.arange(500) == 7), lambda x: x > 0, (normal(500),))


def test_a_quantiser_may_flip_near_a_step_but_not_truncate():
    def quantise(x, to_whole=torch.round):
        return to_whole(x * (127 / x.abs().amax(-1, keepdim=True))).to(torch.int8)

    def by_division(x):
        return (x.double() / x.abs().amax(-1, keepdim=True) * 127).round().to(torch.int8)

    x = normal(300, 200).float()
    assert_matches(by_division, quantise, (x,))
    fails("not the exact result", lambda x: quantise(x, torch.trunc), quantise, (x,))


def test_routing_with_shapes_that_depend_on_the_data():
    def experts(x, router, weights, scores=lambda x, router: x @ router, second=1.0):
        shares, chosen = scores(x, router).float().softmax(-1).topk(2)
        out = torch.zeros_like(x)
        for expert, weight in enumerate(weights):
            tokens, slots = torch.where(chosen == expert)
            if len(tokens):
                share = shares[tokens, slots] * torch.where(slots == 1, second, 1.0)
                out.index_add_(0, tokens, (x[tokens] @ weight * share[:, None]).to(x.dtype))
        return out

    inputs = normal(300, 32), normal(32, 4) / 6, normal(4, 32, 32)
    assert_matches(lambda *args: experts(*args, lambda x, r: x.float() @ r.float()), experts, inputs, vary=())
    fails("FAIL  output", lambda *args: experts(*args, second=0.9), experts, inputs)


def test_a_float_mask_made_from_positions_is_exact():
    def causal(x, reach=0):
        positions = torch.arange(len(x), dtype=x.dtype)
        return x * (positions[:, None] + reach >= positions * 1.0)

    fails("above the diagonal", lambda x: causal(x, 1), causal, (normal(64, 64),))


def test_modules_with_their_parameters_and_buffers():
    def made(momentum=0.1):
        torch.manual_seed(0)
        return torch.nn.Sequential(
            torch.nn.Conv1d(3, 8, 3), torch.nn.BatchNorm1d(8, momentum=momentum), torch.nn.ReLU()
        )

    definition, kernel, x = made(), made(), normal(4, 3, 30, dtype=torch.float32)
    said = str(assert_matches(kernel, definition, (x,)))
    assert "gradient of self.0.weight" in said and "self.1.running_var after the call" in said
    for module in (kernel, definition):
        assert module[1].num_batches_tracked == 0 and not module[1].running_mean.any() and module[0].weight.grad is None
    fails("self.1.running_mean after the call", made(0.11), definition, (x,))
    kernel[0].weight.register_hook(lambda grad: grad * 1.01)
    fails("gradient of self.0.weight", kernel, definition, (x,))


def test_a_function_may_use_the_other_sides_parameters():
    layer, x = torch.nn.Linear(20, 8), normal(5, 20, dtype=torch.float32)
    assert "gradient of self.bias" in str(assert_matches(lambda x: x @ layer.weight.T + layer.bias, layer, (x,)))
    assert "gradient of self.bias" in str(assert_matches(layer, lambda x: x @ layer.weight.T + layer.bias, (x,)))
    fails("no gradient for self.bias", lambda x: x @ layer.weight.T + layer.bias.detach(), layer, (x,))


def test_what_the_definition_caches_holds_real_values():
    tables = {}

    def definition(x):
        return x * tables.setdefault(len(x), torch.arange(len(x)).cos())

    assert_matches(definition, definition, (normal(9, dtype=torch.float32),), axes={"x": "n"}, ragged="n")
    assert torch.allclose(tables[10], torch.arange(10).cos())


@torch.library.custom_op("tests::opaque", mutates_args=())
def opaque(x: torch.Tensor) -> torch.Tensor:
    return x + 1


@pytest.mark.parametrize(
    ("definition", "error", "words"),
    [
        (lambda x: F.dropout(x, 0.5), InputError, "draws random numbers"),
        (lambda x: x + 1e-7 * next(CALLS), InputError, "another output each time"),
        (lambda x: x @ x[:3], InputError, "the definition raises on the inputs as given"),
        (lambda x: None, InputError, "nothing to judge"),
        (lambda x: object(), InputError, "output is a object"),
        (opaque, Incomplete, "tests.opaque.default, which has no rounding model"),
        (torch.linalg.inv, Incomplete, "no rounding model"),
        (lambda x: torch.from_numpy((x.detach() + 1).numpy()), Incomplete, r"Tensor.numpy\(\)"),
        (lambda x: (x + 1).view(torch.int32), Incomplete, "the bits of a float"),
        (lambda x: ((x.exp() + 2) * 1e9).sin(), Incomplete, "output, gradient of x cannot be judged"),
    ],
)
def test_what_cannot_be_judged_is_no_pass(definition, error, words):
    with pytest.raises(error, match=words):
        assert_matches(definition, definition, (normal(8, 8, dtype=torch.float32),))
