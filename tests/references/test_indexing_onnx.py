"""References that sort, index, reshape and create, against ONNX's node cases."""

import numpy as np
import pytest

from reference_values import onnx_cases, reference

pytestmark = pytest.mark.xdist_group("onnx")

PAD_MODES = {"constant": "constant", "reflect": "reflect", "edge": "replicate", "wrap": "circular"}
REDUCTIONS = {"add": "sum", "mul": "prod", "max": "amax", "min": "amin", "mean": "mean"}


def extreme(op):
    def translate(x, axis=0, keepdims=1, select_last_index=0):
        return None if select_last_index else reference(op, x=x, axis=axis, keepdims=bool(keepdims))

    return translate


def topk(x, k, axis=-1, largest=1, sorted=1):
    return reference("topk", x=x, k=int(k[0]), axis=axis, largest=bool(largest))


def unique(x, axis=None, sorted=1):
    if axis is not None or not sorted:
        return None
    values, inverse, counts = reference("unique", x=x.astype(float))
    return [values, None, inverse.ravel(), counts]


def gather(x, index, axis=0):
    flat = reference("index_select", x=x, axis=axis, index=index.ravel())
    return flat.reshape(*x.shape[:axis], *index.shape, *x.shape[axis + 1 :])


def gather_nd(x, index, batch_dims=0):
    return None if batch_dims else reference("gather_nd", x=x, index=index)


def scatter(x, index, source, axis=0, reduction="none"):
    args = {"x": x, "axis": axis, "index": index, "source": source}
    if reduction == "none":
        return reference("scatter", **args)
    if reduction == "mean" and x.dtype.kind == "i":
        return None
    return reference("scatter_reduce", **args, reduce=REDUCTIONS[reduction])


def scatter_add(x, index, source, axis=0, reduction="none"):
    return reference("scatter_add", x=x, axis=axis, index=index, source=source) if reduction == "add" else None


def scatter_nd(x, index, source, reduction="none"):
    return x + reference("scatter_nd", shape=[*x.shape], index=index, source=source) if reduction == "add" else None


def scatter_nd_reduce(x, index, source, reduction="none"):
    if reduction in ("none", "mean"):
        return None
    return reference("scatter_nd_reduce", x=x, index=index, source=source, reduce=REDUCTIONS[reduction])


def trilu(x, k=0, upper=1):
    return reference("triu" if upper else "tril", x=x, offset=int(k))


def reshape(x, shape, allowzero=0):
    return reference("reshape", x=x, shape=shape.tolist()) if allowzero or shape.all() else None


def one_axis(op):
    return lambda x, axes: reference(op, x=x, axis=int(axes[0])) if len(axes) == 1 else None


def split(x, sizes=None, axis=0, num_outputs=None):
    if sizes is None:
        return reference("chunk", x=x, chunks=num_outputs or 3 - (x.ndim == 2), axis=axis)
    return reference("split", x=x, sizes=sizes.tolist(), axis=axis)


def pad(x, pads, value=0, axes=None, mode="constant"):
    widths = pads.reshape(2, -1).T[::-1].ravel().tolist()
    if axes is not None:
        return None
    return reference("pad", x=x, widths=widths, mode=PAD_MODES[mode], value=float(value))


# Each takes a node's inputs and attributes, and gives None where the operator has no such option.
TRANSLATIONS = [
    ("ArgMax", extreme("argmax")),
    ("ArgMin", extreme("argmin")),
    ("TopK", topk),
    ("Unique", unique),
    ("NonZero", lambda x: reference("nonzero", x=x).T),
    ("Where", lambda condition, x, y: reference("where", condition=condition, x=x, y=y)),
    ("Gather", gather),
    ("GatherElements", lambda x, index, axis=0: reference("take_along_axis", x=x, axis=axis, index=index)),
    ("GatherND", gather_nd),
    ("ScatterElements", scatter),
    ("ScatterElements", scatter_add),
    ("ScatterND", scatter_nd),
    ("ScatterND", scatter_nd_reduce),
    ("Trilu", trilu),
    ("Reshape", reshape),
    ("Squeeze", one_axis("squeeze")),
    ("Unsqueeze", one_axis("expand_dims")),
    ("Transpose", lambda x, perm=None: perm and reference("permute_dims", x=x, axes=perm)),
    ("Expand", lambda x, shape: reference("broadcast_to", x=x, shape=[*np.broadcast_shapes(x.shape, shape)])),
    ("Tile", lambda x, repetitions: reference("tile", x=x, repetitions=repetitions.tolist())),
    ("Concat", lambda *tensors, axis: reference("concat", tensors=tensors, axis=axis)),
    ("Split", split),
    ("Pad", pad),
    (
        "Range",
        lambda start, stop, step, **_: reference("arange", start=float(start), stop=float(stop), step=float(step)),
    ),
    ("EyeLike", lambda x, k=0, dtype=None: None if k else reference("eye", rows=len(x), columns=x.shape[1])),
]


@pytest.mark.parametrize(("node", "translate"), TRANSLATIONS, ids=[node for node, _ in TRANSLATIONS])
@pytest.mark.slow
def test_node_cases(node, translate):
    results = [(case, translate(*case.inputs, **case.attributes)) for case in onnx_cases(node)]
    results = [(case, result) for case, result in results if result is not None]
    assert results
    for case, result in results:
        for actual, expected in zip(result if isinstance(result, list) else [result], case.outputs, strict=False):
            if actual is not None:
                assert actual.shape == expected.shape, case.name
                np.testing.assert_allclose(actual.astype(float), expected.astype(float), rtol=1e-6, err_msg=case.name)
