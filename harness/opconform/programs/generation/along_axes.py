"""Steps that combine elements: reductions, scans, sorting and products."""

from typing import Any

from ..program import Invalid
from .builder import DTYPES, FLOATS, Builder

REDUCTIONS = (
    *("sum", "sum", "sum", "sum", "mean", "mean", "max", "max", "min", "min", "argmax", "argmax", "argmax"),
    *("argmin", "argmin", "argmin"),
    *("prod", "any", "all", "var", "std", "logsumexp", "vector_norm", "count_nonzero"),
)
SCANS = (*["cumulative_sum"] * 5, "cumulative_prod", "cummax", "cummin", "logcumsumexp", "diff")
NORMALISATIONS = ("softmax", "log_softmax", "normalize")
SORTS = ("sort", "topk")
PRODUCTS = ("matmul", "matmul", "matmul", "einsum", "outer")
_ONE_AXIS = ("argmax", "argmin", "prod")
_ONLY_FLOATS = ("mean", "logsumexp")
#: For a first operand of each rank.
_EQUATIONS = {
    1: ("i,i->", "i,ij->j", "i,j->ji"),
    2: ("ij,kj->ik", "ij,kj->ki", "ij,ij->i", "ij,ik->jk", "ij,j->i"),
    3: ("bij,bjk->bik", "bij,bkj->bik", "bij,jk->bki", "bij,bij->b"),
    4: ("bhij,bhkj->bhik", "bihj,bkhj->bhik"),
}


def _with_dtype(b: Builder, op: str, x: str, probability: float) -> dict[str, Any]:
    """Now and then, the variant that converts x first."""
    if "dtype" not in b.specs[op].variants or not b.chance(probability):
        return {}
    return {"variant": "dtype", "dtype": b.any_dtype(FLOATS if b[x].is_float else [n for n in DTYPES if n != "bool"])}


def reduction(b: Builder, op: str, x: str) -> str:
    rank = len(b[x].shape)
    if op in _ONLY_FLOATS and not b[x].is_float:
        raise Invalid("it is for floats")
    axis: Any = b.axis(x)
    if op != "logsumexp" and b.chance(0.6 if op in _ONE_AXIS else 0.2):
        axis = None
    elif rank > 2 and op not in _ONE_AXIS and b.chance(0.25):
        axis = sorted(b.rng.sample(range(rank), 2))
        axis = tuple(axis) if op in ("var", "std", "vector_norm") else axis
    keepdims = axis is not None and b.chance(0.35)
    options = {"correction": b.pick(0, 1), "p": b.pick(2, 1), **_with_dtype(b, op, x, 0.15)}
    return b.call(op, x=x, axis=axis, keepdims=keepdims, **options)


def scan(b: Builder, op: str, x: str) -> str:
    return b.call(op, x=x, axis=b.axis(x), **_with_dtype(b, op, x, 0.4))


def normalisation(b: Builder, op: str, x: str) -> str:
    return b.call(op, x=x, axis=b.axis(x), **_with_dtype(b, op, x, 0.1))


def sort(b: Builder, op: str, x: str) -> str:
    axis, down = b.axis(x), b.chance(0.5)
    return b.call(op, x=x, axis=axis, descending=down, largest=down, k=b.length(b[x].shape[axis]))


def product(b: Builder, op: str, x: str) -> str:
    """Lengths of 1 and short sums are frequent, since compilers turn those products into something else."""
    shape, dtype = b[x].shape, b[x].dtype
    if not 0 < len(shape) <= (1 if op == "outer" else 4):
        raise Invalid("it has no such axes")
    other = b.pick(1, shape[-1] if shape[-1] < 70 else 2, b.length(33), b.length(4))
    if op == "outer":
        return b.call(op, x=x, y=b.operand([other], dtype))
    if op == "einsum":
        equation = b.pick(*_EQUATIONS[len(shape)])
        mine, theirs = equation.partition("->")[0].split(",")
        lengths = dict(zip(mine, shape, strict=True))
        return b.call(op, equation=equation, x=x, y=b.operand([lengths.get(each, other) for each in theirs], dtype))
    batch = b.pick(shape[:-2], shape[:-2], ())
    if len(shape) > 1 and b.chance(0.25):
        return b.call(op, x=b.operand([*batch, other, shape[-2]], dtype), y=x)
    return b.call(op, x=x, y=b.operand([shape[-1]] if b.chance(0.12) else [*batch, shape[-1], other], dtype))
