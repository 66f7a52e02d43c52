"""Steps that write: into an input, a result, or a view of either."""

from ..program import Invalid
from . import along_axes, elementwise, moving
from .builder import DTYPES, Builder

_UNARY = ("relu", "negative", "sigmoid", "exp", "tanh", "sin", "floor")
_BINARY = ("add", "add", "multiply", "subtract")
_SCATTERS = ("scatter", "scatter_add", "index_add", "index_put", "index_fill")
WRITES = (*["copy_"] * 10, *_UNARY, *_BINARY, *_BINARY, *_SCATTERS, "masked_fill", "clip", "tril", "astype", "astype")
_WRITABLE_VIEWS = ("narrow", "narrow", "slice", "slice", "select", "permute_dims", "reshape", "diagonal")


def _same_shape(b: Builder, x: str) -> str:
    """Something computed from x, in memory of its own."""
    op = "clone" if b.chance(0.45) else b.pick("negative", "abs", "add", "multiply", "flip", "roll", "cumulative_sum")
    if op in ("add", "multiply"):
        return b.call(op, x=x, y=b.pick(x, b.number(b[x].dtype)))
    if op == "cumulative_sum":
        return along_axes.scan(b, op, x)
    return moving.copy(b, op, x)


def _parts(b: Builder, base: str) -> tuple[str, str]:
    """Two views of one shape, which mostly overlap."""
    shape, axis = b[base].shape, b.pick(0, b.axis(base))
    if b.chance(0.25):
        is_square = len(shape) > 1 and shape[-1] == shape[-2]
        swapped = [*range(len(shape) - 2), len(shape) - 1, len(shape) - 2]
        return base, b.call("permute_dims", x=base, axes=swapped) if is_square else base
    length = b.rng.randint(max(shape[axis] // 3, 1), max(shape[axis] - 1, 1))
    starts = range(shape[axis] - length + 1)
    first, second = b.rng.sample(starts, 2) if len(starts) > 1 else (0, 0)
    return (
        b.call("narrow", x=base, axis=axis, start=first, length=length),
        b.call("narrow", x=base, axis=axis, start=second, length=length),
    )


def _into(b: Builder, op: str, x: str) -> str:
    if op == "astype":
        return b.call(op, writes=True, x=x, dtype=b.any_dtype([name for name in DTYPES if name != b[x].dtype]))
    if op == "copy_":
        return b.call(op, writes=True, x=x, source=b.operand(b.broadcastable(b[x].shape), b[x].dtype))
    if op == "tril":
        return b.call(op, writes=True, x=x, offset=b.pick(0, 1, -1))
    if op in _BINARY:
        return b.call(op, writes=True, x=x, y=b.operand(b[x].shape, b[x].dtype))
    step = elementwise.unary if op in _UNARY else moving.scatter if op in _SCATTERS else elementwise.choice
    return step(b, op, x, writes=True)


def write(b: Builder, op: str, x: str) -> str:
    """Gives the tensor that was written, or its base, or one that was computed from it before."""
    base = b.pick(x, x, b.inputs[0].name, *b.existing(lambda each: bool(each.shape))[-1:])
    if op in ("copy_", *_BINARY) and b.chance(0.45):
        # A tensor is updated from itself.
        written, read = _parts(b, base)
        source = _same_shape(b, read)
        if b[source].dtype != b[written].dtype:
            raise Invalid("the source has another dtype")
        b.call(op, writes=True, x=written, source=source, y=source)
    else:
        written = moving.view(b, b.pick(*_WRITABLE_VIEWS), base) if b.chance(0.55) else base
        _into(b, op, written)
    return b.pick(base, base, written, x)
