"""A bundled spec has every class of dtypes for which its operator is defined. What a framework lacks, it says itself.

So a spec that leaves a class out must be named here, or be of a family that is, beside the reason.
"""

import numpy as np
import pytest

from judging import judged, prepare
from opconform import dtypes
from opconform.spec.suite import load

SPECS = load().specs
CLASSES = {"bool": ("bool",), **{name: dtypes.GROUPS[name] for name in ("ints", "floats", "complex")}}

ON_WHOLE_NUMBERS = """
    bincount bitwise_and bitwise_invert bitwise_left_shift bitwise_or bitwise_right_shift bitwise_xor gcd lcm one_hot
    randint tril_indices triu_indices
"""
FACTORISATIONS = """
    cholesky cholesky_inverse cholesky_solve cond det eigh eigvals eigvalsh householder_product inv lstsq lu lu_factor
    matrix_exp matrix_norm matrix_power matrix_rank pinv qr slogdet solve solve_triangular svd svdvals
"""
#: For each class, why an operator lacks it, and the operators. `nn/` is a whole family.
LEFT_OUT = {
    "floats": {"It is defined on whole numbers.": ON_WHOLE_NUMBERS, "It is defined on float8.": "scaled_mm"},
    "complex": {
        "It is defined on float8.": "scaled_mm",
        "It is defined on whole numbers.": ON_WHOLE_NUMBERS,
        "It needs an order, or a sign.": """
            arange argmax argmin argsort bucketize ceil clip copysign cummax cummin floor floor_divide fmax fmin fmod
            frac greater greater_equal heaviside histc isneginf isposinf kthvalue less less_equal max maximum median
            min minimum mode nanmedian nanquantile quantile remainder round searchsorted signbit sort topk trunc
            trunc_divide unique
        """,
        "It is about the format of a real number.": "frexp ldexp nan_to_num nextafter",
        "Its arguments are real by definition.": """
            atan2 complex deg2rad fftfreq hypot ihfft polar rad2deg rfft rfftfreq rfftn nn/ optimisers/ random/
        """,
        "It is specified on the real line, though it has a continuation.": """
            cdist linspace logaddexp logaddexp2 logcumsumexp logspace logsumexp pdist special/
        """,
    },
    "ints": {
        "It is defined on float8.": "scaled_mm",
        "It is about the format of a floating-point number.": "frexp ldexp nextafter",
        "It takes or gives the parts of complex numbers.": "complex hfft imag irfft irfftn polar real",
        "Its result has the dtype of its arguments, and is not a whole number.": f"""
            addcdiv cdist corrcoef cov cumulative_trapezoid dist fftfreq lerp linspace logspace nanmean nanquantile
            pdist quantile renorm rfftfreq std stft trapezoid var vector_norm {FACTORISATIONS} nn/ optimisers/ random/
        """,
        "Its bounds are fractions, and its counts have the dtype of its input.": "histc",
    },
    "bool": {
        "It is arithmetic, which is not defined on truth values.": """
            arithmetic/ complex/ fft/ linalg/ nn/ optimisers/ random/ rounding/ special/ transcendental/
            arange bincount bitwise_left_shift bitwise_right_shift cdist corrcoef cov cumulative_trapezoid diff dist
            histc index_add index_reduce isclose linspace logcumsumexp logspace logsumexp median nanmean nanmedian
            nanquantile one_hot pdist quantile renorm scatter_add scatter_nd scatter_nd_reduce scatter_reduce
            segment_reduce std trapezoid tril_indices triu_indices unsorted_segment_reduce var vector_norm
        """
    },
}


def named(dtype_class):
    return " ".join(LEFT_OUT[dtype_class].values()).split()


def only_moves(spec):
    return spec.kind.moves and spec.accuracy == "exact"


def may_lack(spec, dtype_class):
    """A family's reason does not hold for an operator that only moves elements."""
    return spec.op in named(dtype_class) or (f"{spec.family}/" in named(dtype_class) and not only_moves(spec))


@pytest.mark.parametrize("dtype_class", CLASSES)
def test_a_spec_has_the_whole_class_or_a_reason_to_have_none_of_it(dtype_class):
    members = set(CLASSES[dtype_class])
    lacking = {op: sorted(members - set(spec.dtypes)) for op, spec in SPECS.items() if members - set(spec.dtypes)}
    if dtype_class == "ints":
        del lacking["one_hot"]  # Its only tensor holds indices, which are always int64.
    assert not {
        op: names for op, names in lacking.items() if len(names) < len(members) or not may_lack(SPECS[op], dtype_class)
    }


@pytest.mark.parametrize("dtype_class", CLASSES)
def test_no_reason_names_an_operator_that_has_the_class(dtype_class):
    ops = [name for name in named(dtype_class) if not name.endswith("/")]
    assert not [op for op in ops if set(CLASSES[dtype_class]) & set(SPECS[op].dtypes)]


@pytest.mark.parametrize(("cap", "verdict"), [(np.inf, "skipped"), (2048, "fail")])
def test_half_counts_are_judged_though_some_elements_lie_on_each_edge(cap, verdict):
    x = np.linspace(0, 1, 15000).astype(np.float16)
    counts = np.minimum(np.histogram(x.astype(float), 3, (0, 1))[0], cap).astype(np.float16)
    prepared = prepare(SPECS["histc"], "float16", {"x": x, "bins": 3, "low": 0.0, "high": 1.0})
    assert judged(prepared, [counts]).verdict == verdict
