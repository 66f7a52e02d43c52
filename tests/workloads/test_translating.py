"""What a call is mapped to. tests/workloads/mapping/ holds the values against the frameworks'."""

import dataclasses
import random
import re

import pytest

from commands import doubling, write_suite
from opconform.errors import InputError
from opconform.spec import suite
from opconform.workloads.mapping.rule_book import rule_books
from opconform.workloads.records import (
    Expressed,
    LeftOut,
    NotExpressed,
    Obstacle,
    Opaque,
    RecordedCall,
    SpecCall,
    TensorSummary,
)
from opconform.workloads.replay.cases import arguments_of
from opconform.workloads.translating import translate


def t(*shape, dtype="float32", **facts):
    return TensorSummary(shape, dtype, **facts)


def mapped(name, *args, suites=(), facts=None, **kwargs):
    call = RecordedCall("paddle" if name.startswith("paddle") else "torch", name, args, kwargs, **facts or {})
    return translate(call, suite.load(suites))


def only(*args, **kwargs):
    [call] = mapped(*args, **kwargs).calls
    return call


X = t(2, 3)
LEARNT = t(2, 3, requires_grad=True)
BACKWARD = {"backward": True}


def test_the_bundled_rules_have_no_mistake():
    for book in rule_books(suite.load()).values():
        book.check()
        assert [name for name in book.aliases if not book.rules_for(name)] == []


@pytest.mark.parametrize(
    "name",
    ["torch.sum", "torch.Tensor.sum", "aten.sum.dim_IntList", "aten.sum.SymInt", "torch.ops.aten.sum", "aten::sum"],
)
def test_a_function_has_one_rule_under_all_its_names(name):
    assert only(name, X, (1,), keepdim=True) == SpecCall("sum", {"x": X}, {"axis": 1, "keepdims": True})


def test_a_number_stays_a_number_where_the_spec_takes_one():
    assert only("torch.Tensor.mul_", X, 2) == SpecCall("multiply", {"x": X}, scalars={"y": 2.0}, in_place=True)
    assert only("torch.Tensor.__rsub__", X, 1).tensors == {"x": t(low=1, high=1, mean=1, scale=0), "y": X}


def test_a_backward_call_checks_only_the_gradients_that_it_computes():
    x, weight = t(1, 2, 5, 5), t(4, 2, 3, 3)
    options = ((1, 1), (0, 0), (1, 1), False, (0, 0), 1)
    call = only("aten.convolution_backward.default", t(1, 4, 3, 3), x, weight, (4,), *options, (False, True, True))
    assert (call.op, call.grad, call.output, call.tensors["bias"].shape) == ("conv2d", ("weight", "bias"), False, (4,))


def test_a_gradient_is_checked_only_if_one_flowed():
    assert only("torch.mul", LEARNT, X, facts=BACKWARD).grad == ("x",)
    assert only("torch.mul", LEARNT, X).grad == ()


def test_a_view_counts_only_for_its_gradient_or_its_copy():
    index = (..., slice(1, None))
    assert mapped("torch.Tensor.__getitem__", LEARNT, index) == LeftOut()
    assert only("torch.Tensor.__getitem__", LEARNT, index, facts=BACKWARD).params["axis"] == 1
    assert mapped("torch.Tensor.reshape", t(2, 3, 4, strides=(24, 4, 1)), 2, 12) == LeftOut()
    assert only("torch.Tensor.reshape", t(2, 3, 4, strides=(24, 4, 1)), 6, 4).op == "reshape"


def test_a_list_of_indices_gives_their_range():
    assert only("torch.Tensor.__getitem__", X, (slice(None), (2, 1))).tensors == {
        "x": t(3, 2, strides=(1, 3)),
        "rows": t(2, dtype="int64", low=1, high=2),
    }


def test_paddles_layouts_become_strides():
    assert only("paddle.nn.functional.linear", X, t(3, 5)).tensors["weight"] == t(5, 3, strides=(1, 5))
    pooled = only("paddle.nn.functional.max_pool2d", t(1, 4, 5, 3), 2, data_format="NHWC")
    assert (pooled.variant, pooled.tensors["x"]) == ("", t(1, 3, 4, 5, strides=(60, 1, 15, 3)))


def test_mixed_precision_runs_in_the_dtype_of_the_result():
    facts = {"autocast": "bfloat16", "results": (t(2, 5, dtype="bfloat16"),)}
    *conversions, product = mapped("torch.nn.functional.linear", X, t(5, 3), facts=facts).calls
    assert [call.params for call in conversions] == [{"dtype": "bfloat16"}] * 2
    assert {x.dtype for x in product.tensors.values()} == {"bfloat16"}


def test_an_in_place_call_rounds_its_wider_result():
    total, rounding = mapped("torch.Tensor.add_", t(2, 3, dtype="bfloat16"), X).calls
    assert (total.op, total.in_place, rounding.op, rounding.params) == ("add", False, "astype", {"dtype": "bfloat16"})


def test_what_is_not_replayed_is_named():
    q = t(1, 2, 3, 4)
    assert mapped("torch.nn.functional.scaled_dot_product_attention", q, q, q, dropout_p=0.1).without == ("dropout_p",)
    assert mapped("torch.nn.functional.scaled_dot_product_attention", q, q, q, dropout_p=0.0).without == ()
    q, bias = (t(1, 2, 3, size, requires_grad=True) for size in (4, 3))
    with_bias = mapped("torch.nn.functional.scaled_dot_product_attention", q, q, q, bias, facts=BACKWARD)
    assert with_bias.without == ("gradient by attn_mask",)


@pytest.mark.parametrize(
    ("name", "args", "kwargs", "reason"),
    [
        ("mylib.fused.default", (X,), {}, (Obstacle.NO_OPERATOR, None, "")),
        (
            "torch.nn.functional.embedding",
            (t(2, dtype="int64"), X),
            {"max_norm": 1.0},
            ("arguments", "embedding", "max_norm"),
        ),
        ("torch.nn.functional.huber_loss", (X, X), {"weight": X}, ("arguments", "huber_loss", "weight")),
        ("torch.nn.functional.gelu", (X,), {"approximate": "sigmoid"}, ("arguments", "gelu", "approximate")),
        ("torch.tanh", (X,), {"fast": True}, ("arguments", "tanh", "fast")),
        ("torch.softmax", (X, 2), {}, ("arguments", "softmax", "axis")),
        ("torch.exp", (t(2, dtype="complex32"),), {}, ("dtype", "exp", "complex32")),
        ("paddle.nn.functional.hardsigmoid", (X, 0.2), {}, ("arguments", "hardsigmoid", "slope")),
        ("paddle.nn.functional.dropout", (X, 0.5), {"mode": "downscale_in_infer"}, ("arguments", "dropout", "mode")),
    ],
)
def test_no_argument_is_dropped(name, args, kwargs, reason):
    assert mapped(name, *args, **kwargs) == NotExpressed(*reason)


def test_any_arguments_get_an_answer():
    values = [
        X,
        t(),
        t(0),
        t(3, dtype="int64"),
        t(2, 3, dtype="bool"),
        t(1, 2, 3, 3, dtype="float16"),
        (X, X),
        (),
        (1, 1),
    ]
    values += [
        None,
        True,
        0,
        -1,
        2,
        10**18,
        0.5,
        float("inf"),
        1j,
        "mean",
        "float32",
        Opaque("x"),
        (slice(0, 1, 0), ...),
    ]
    rng, catalogue, expressed = random.Random(0), suite.load(), 0
    for framework, book in rule_books(catalogue).items():
        for name in [*book.written, *book.derived]:
            count = len(book.rules_for(name)[0].signature.positional)
            for _ in range(6):
                args = (
                    rng.choice(values[:7]),
                    *rng.choices(values, k=rng.choice([max(count - 1, 0), rng.randrange(3)])),
                )
                expressed += isinstance(translate(RecordedCall(framework, name, args), catalogue), Expressed)
    assert expressed > 300


@pytest.fixture
def own_suite(tmp_path):
    def write(*rules):
        write_suite(tmp_path, {"twice": doubling("twice", "torch.ops.mylib.twice(x)", "torch")})
        (tmp_path / "specs/mappings").mkdir()
        lines = "".join(f"  - {rule}\n" for rule in rules)
        (tmp_path / "specs/mappings/mine.yaml").write_text(f"framework: torch\ncalls:\n{lines}")
        return (str(tmp_path),)

    return write


def test_a_suite_maps_its_own_operators(own_suite):
    suites = own_suite("mylib.scale(x, factor) -> twice(x) if factor == 2 else refuse('factor')")
    twice = SpecCall("twice", {"x": X})
    assert only("mylib.twice.default", X, suites=suites) == only("mylib.scale.default", X, 2, suites=suites) == twice
    assert dataclasses.astuple(mapped("mylib.scale.default", X, 3, suites=suites)) == ("arguments", "twice", "factor")


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("mylib.f(x) = twice(x)", "write a rule as"),
        ("mylib.f(x, factor) -> twice(x)", '"factor" is not used'),
        ("mylib.f(x) -> twise(x)", 'did you mean "twice"'),
        ("mylib.f(x) -> twice(x, z=x)", 'unknown argument of twice "z"'),
        ("mylib.f(x) -> twice(x, x)", "twice has only 1"),
        ("mylib.f(x) -> twice(open(x))", 'unknown function "open"'),
        ("mylib.f(x) -> x + x", "is not a call"),
    ],
)
def test_a_mistake_in_a_rule_is_named_by_its_line(own_suite, rule, message):
    with pytest.raises(InputError, match=rf"mine\.yaml:3: .*{re.escape(message)}"):
        mapped("mylib.f", X, suites=own_suite(rule))


@pytest.mark.parametrize("framework", ["Torch", "pytorch", "jax"])
def test_rules_for_a_framework_that_no_workload_has_are_refused(own_suite, tmp_path, framework):
    suites = own_suite("mylib.f(x) -> twice(x)")
    file = tmp_path / "specs/mappings/mine.yaml"
    file.write_text(file.read_text().replace("torch", framework))
    with pytest.raises(InputError, match=rf"mine\.yaml:1: .*{framework}"):
        mapped("mylib.f", X, suites=suites)


def test_sizes_for_each_axis_reach_the_call_as_the_spec_has_them():
    call = only("torch.conv2d", t(1, 2, 5, 9), t(4, 2, 1, 7), padding=(0, 3))
    stored = dataclasses.replace(call, params={"padding": [0, 3]})
    assert arguments_of(suite.load().specs["conv2d"], stored)[0]["padding"] == call.params["padding"] == (0, 3)


def test_a_whole_number_stays_whole_unless_the_spec_has_only_floats():
    labels, mask = t(4, dtype="int64"), t(4, dtype="bool")
    assert repr(only("torch.masked_fill", labels, mask, -100).params) == "{'value': -100}"
    assert repr(only("torch.nn.functional.elu", X, 2).params) == "{'alpha': 2.0}"
