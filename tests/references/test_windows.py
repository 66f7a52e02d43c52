"""Convolutions, pools and resampling against ONNX's node cases, SciPy and NumPy."""

import numpy as np
import pytest
from scipy import ndimage, signal

from judging import judged, prepare
from opconform.spec.suite import load
from reference_values import onnx_cases, reference

onnx = pytest.mark.xdist_group("onnx")
SHAPES = [(9,), (6, 5), (5, 4, 5)]


def draw(*shape):
    return np.random.default_rng(shape).uniform(-3, 3, shape)


def close(actual, expected, tolerance=1e-12):
    assert actual.shape == expected.shape
    np.testing.assert_allclose(np.asarray(actual, float), expected, rtol=tolerance, atol=tolerance)


def padding_of(attributes):
    """As the operators take it. ONNX lists the widths before all axes, and then those after them."""
    if attributes.get("auto_pad", "NOTSET") != "NOTSET":
        return {"SAME_UPPER": "same", "VALID": "valid"}.get(attributes["auto_pad"])
    before, after = np.split(np.array(attributes.get("pads", [0, 0])), 2)
    if (before != after).any():
        return np.stack([before, after], 1).tolist()
    return before.tolist() if "pads" in attributes else 0


def windowed(op_type):
    """The cases whose padding the operators have, each with its stride, padding and dilation."""
    found = []
    for case in onnx_cases(op_type):
        given = case.attributes
        if (padding := padding_of(given)) is not None and "output_shape" not in given:
            options = {"stride": given.get("strides", 1), "padding": padding, "dilation": given.get("dilations", 1)}
            found.append((case, options))
    assert len(found) >= 3
    return found


@onnx
@pytest.mark.slow
def test_conv_matches_onnx():
    for case, options in windowed("Conv"):
        close(reference("conv2d", x=case.inputs[0], weight=case.inputs[1], **options), case.outputs[0], 1e-5)


@onnx
@pytest.mark.slow
def test_conv_transpose_matches_onnx():
    for case, options in windowed("ConvTranspose"):
        options.update(groups=case.attributes.get("group", 1), output_padding=case.attributes.get("output_padding", 0))
        close(reference("conv_transpose2d", x=case.inputs[0], weight=case.inputs[1], **options), case.outputs[0], 1e-5)


@onnx
@pytest.mark.slow
def test_max_pool_matches_onnx():
    for case, options in windowed("MaxPool"):
        options.update(kernel_size=case.attributes["kernel_shape"], ceil_mode=bool(case.attributes.get("ceil_mode")))
        result = reference("max_pool2d", x=case.inputs[0], **options)
        values, indices = result if isinstance(result, list) else (result, None)
        close(values, case.outputs[0])
        if len(case.outputs) == 2 and not case.attributes.get("storage_order"):
            close(indices, case.outputs[1])


@onnx
@pytest.mark.slow
def test_avg_pool_matches_onnx():
    for case, options in windowed("AveragePool"):
        if options.pop("dilation") == 1:
            flags = {name: bool(case.attributes.get(name)) for name in ("ceil_mode", "count_include_pad")}
            result = reference(
                "avg_pool2d", x=case.inputs[0], kernel_size=case.attributes["kernel_shape"], **options, **flags
            )
            close(result, case.outputs[0], 1e-3 if "last_window" in case.name else 1e-5)


@onnx
@pytest.mark.slow
def test_lp_pool_matches_onnx():
    for case, options in windowed("LpPool"):
        if (options.pop("dilation"), options.pop("padding")) == (1, 0):
            options.update(norm_type=case.attributes["p"], kernel_size=case.attributes["kernel_shape"])
            close(reference("lp_pool2d", x=np.abs(case.inputs[0]), **options), case.outputs[0], 1e-5)


@onnx
@pytest.mark.slow
def test_max_unpool_matches_onnx():
    case = next(case for case in onnx_cases("MaxUnpool") if case.name.endswith("without_output_shape"))
    x, indices = case.inputs
    close(reference("max_unpool2d", x=x, indices=indices, kernel_size=case.attributes["kernel_shape"]), case.outputs[0])


@onnx
@pytest.mark.slow
def test_fold_matches_onnx():
    for case, options in windowed("Col2Im"):
        x, size, kernel = case.inputs
        close(
            reference("fold", x=x, output_size=size.tolist(), kernel_size=kernel.tolist(), **options), case.outputs[0]
        )


@onnx
@pytest.mark.slow
def test_grid_sample_matches_onnx():
    for case in onnx_cases("GridSample"):
        given = case.attributes
        result = reference(
            "grid_sample",
            x=case.inputs[0],
            grid=case.inputs[1],
            mode={"linear": "bilinear", "cubic": "bicubic", "nearest": "nearest"}[given.get("mode", "linear")],
            padding_mode=given.get("padding_mode", "zeros"),
            align_corners=bool(given.get("align_corners")),
        )
        close(result, case.outputs[0], 2e-4)


@onnx
@pytest.mark.slow
def test_affine_grid_matches_onnx():
    for case in onnx_cases("AffineGrid"):
        theta, size = case.inputs
        aligned = bool(case.attributes.get("align_corners"))
        close(reference("affine_grid", theta=theta, size=size.tolist(), align_corners=aligned), case.outputs[0], 1e-5)


@onnx
@pytest.mark.parametrize(
    ("name", "mode", "aligned"),
    [
        ("upsample_scales_nearest", "nearest", None),
        ("upsample_scales_linear", "bilinear", False),
        ("upsample_scales_linear_align_corners", "bilinear", True),
        ("upsample_scales_cubic_align_corners", "bicubic", True),
        ("upsample_sizes_cubic", "bicubic", False),
        ("downsample_sizes_cubic", "bicubic", False),
    ],
)
@pytest.mark.slow
def test_interpolate_matches_onnx(name, mode, aligned):
    (case,) = (case for case in onnx_cases("Resize") if case.name == f"test_resize_{name}")
    size = list(case.outputs[0].shape[2:])
    close(
        reference("interpolate", x=case.inputs[0], size=size, mode=mode, align_corners=aligned), case.outputs[0], 1e-5
    )


@onnx
@pytest.mark.parametrize(
    ("name", "mode"),
    [
        ("upsample_scales_nearest", "nearest"),
        ("downsample_scales_linear", "bilinear"),
        ("downsample_scales_cubic", "bicubic"),
    ],
)
@pytest.mark.slow
def test_a_scale_factor_matches_onnx(name, mode):
    (case,) = (case for case in onnx_cases("Resize") if case.name == f"test_resize_{name}")
    factors = case.inputs[2][2:].tolist()
    close(reference("interpolate", x=case.inputs[0], scale_factor=factors, mode=mode), case.outputs[0], 1e-5)


@onnx
@pytest.mark.slow
def test_pixel_shuffles_match_onnx():
    case = next(case for case in onnx_cases("DepthToSpace") if case.attributes.get("mode") == "CRD")
    factor = case.attributes["blocksize"]
    close(reference("pixel_shuffle", x=case.inputs[0], factor=factor), case.outputs[0])
    close(reference("pixel_unshuffle", x=case.outputs[0], factor=factor), case.inputs[0])


@pytest.mark.parametrize("shape", SHAPES)
def test_grouped_convolutions_match_scipy(shape):
    x, weight, bias = draw(1, 2, *shape), draw(2, 1, *(3, 2, 2)[: len(shape)]), draw(2)
    for op, function, mode in (("conv2d", signal.correlate, "valid"), ("conv_transpose2d", signal.convolve, "full")):
        expected = [function(x[0, group], weight[group, 0], mode, "direct") + bias[group] for group in range(2)]
        close(reference(op, x=x, weight=weight, bias=bias, groups=2), np.array([expected]))


def test_im2col_matches_slices():
    x = draw(2, 3, 6, 5)
    padded = np.pad(x, [(0, 0), (0, 0), (1, 1), (1, 1)])
    columns = [padded[..., i : i + 5 : 2, j : j + 3 : 2].reshape(2, -1) for i in (0, 2) for j in (0, 2, 4)]
    close(reference("im2col", x=x, kernel_size=[3, 2], dilation=2, padding=1, stride=2), np.stack(columns, -1))


@pytest.mark.parametrize("count", [1, 4, 7])
@pytest.mark.parametrize("shape", SHAPES)
def test_adaptive_pools_match_slices(shape, count):
    x, size = draw(1, 1, *shape), [count] * len(shape)
    parts = [
        x[0, 0][
            tuple(slice(int(i * n / count), int(np.ceil((i + 1) * n / count))) for i, n in zip(at, shape, strict=True))
        ]
        for at in np.ndindex(*size)
    ]
    means, maxima = (np.reshape([*map(function, parts)], (1, 1, *size)) for function in (np.mean, np.max))
    values, indices = reference("adaptive_max_pool2d", x=x, output_size=count)
    close(values, maxima)
    close(x.ravel()[indices], maxima)
    close(reference("adaptive_avg_pool2d", x=x, output_size=count), means)
    close(reference("interpolate", x=x, size=size, mode="area"), means)


@pytest.mark.parametrize(
    ("mode", "order", "aligned"), [("nearest-exact", 0, None), ("linear", 1, False), ("linear", 1, True)]
)
@pytest.mark.parametrize("shape", SHAPES)
def test_interpolate_matches_scipy(shape, mode, order, aligned):
    x, size = draw(1, 1, *shape), [16, 8, 4][: len(shape)]
    expected = ndimage.zoom(x[0, 0], np.divide(size, shape), order=order, mode="nearest", grid_mode=not aligned)
    close(reference("interpolate", x=x, size=size, mode=mode, align_corners=aligned)[0, 0], expected)


@pytest.mark.parametrize("aligned", [False, True])
@pytest.mark.parametrize("padding_mode", ["zeros", "border", "reflection"])
def test_grid_sample_matches_scipy(padding_mode, aligned):
    x, grid = draw(1, 1, 5, 4, 3), draw(1, 4, 4, 4, 3) / 1.5
    places = [
        (line + 1) * (n - 1) / 2 if aligned else ((line + 1) * n - 1) / 2
        for line, n in zip(np.moveaxis(grid[0], -1, 0)[::-1], x.shape[2:], strict=True)
    ]
    mode = {"zeros": "grid-constant", "border": "nearest", "reflection": "mirror" if aligned else "reflect"}
    expected = ndimage.map_coordinates(x[0, 0], places, order=1, mode=mode[padding_mode])
    close(reference("grid_sample", x=x, grid=grid, padding_mode=padding_mode, align_corners=aligned)[0, 0], expected)


def test_channel_shuffle_deals_from_each_group_in_turn():
    x = draw(2, 6, 1, 2)
    close(reference("channel_shuffle", x=x, groups=2), x[:, [0, 3, 1, 4, 2, 5]])


def test_antialiasing_weighs_with_a_stretched_triangle():
    x = draw(1, 1, 1, 12)
    weights = np.maximum(1 - np.abs(np.arange(12) - (3 * np.arange(4)[:, None] + 1)) / 3, 0)
    result = reference("interpolate", x=x, size=[1, 4], mode="bilinear", antialias=True)
    close(result, x @ (weights / weights.sum(1, keepdims=True)).T)


def test_negative_padding_matches_a_cropped_input():
    x, weight = draw(1, 2, 6, 7), draw(3, 2, 2, 2)
    cropped = np.pad(x[:, :, :-1, 2:], [(0, 0), (0, 0), (0, 0), (0, 1)])
    expected = reference("conv2d", x=cropped, weight=weight)
    close(reference("conv2d", x=x, weight=weight, padding=[[0, -1], [-2, 1]]), expected.astype(float))


@pytest.mark.parametrize(
    ("op", "args"),
    [
        ("conv2d", {"weight": draw(2, 3, 2, 3), "bias": draw(2), "padding": "same"}),
        ("conv_transpose2d", {"weight": draw(3, 2, 2, 3), "stride": 2}),
        ("max_pool2d", {"kernel_size": 2, "padding": "same"}),
        ("avg_pool2d", {"kernel_size": [3, 2], "padding": 1}),
        ("lp_pool2d", {"norm_type": 2, "kernel_size": [3, 2]}),
        ("adaptive_avg_pool2d", {"output_size": [3, 2]}),
        ("interpolate", {"scale_factor": 1.5, "mode": "bicubic"}),
        ("pad", {"widths": [1, 2, 0, 1], "mode": "reflect"}),
    ],
)
def test_channels_last_only_moves_the_channels(op, args):
    x = draw(2, 3, 5, 6)
    last = reference(op, x=np.moveaxis(x, 1, -1), data_format="NHWC", **args)
    close(np.moveaxis(last, -1, 1), reference(op, x=x, **args).astype(float))


def test_where_the_rounding_of_a_factor_chooses_the_sample_either_may_get_the_gradient():
    """4 / 0.8 is 5, or just below it."""
    args = {"x": [[[0, 1, 2, 3, 4, 5, 6]]], "scale_factor": 0.8}
    assert reference("interpolate", **args).tolist() == [[[0, 1, 2, 3, None]]]
    prepared = prepare(load().specs["interpolate"].variants["scale_factor"], "float32", args, "grad")
    gradients = np.float32([[1, 1, 1, 1, 1, 0, 0], [1, 1, 1, 1, 0, 1, 0], [1, 1, 1, 1, 0, 0, 1]])
    assert [judged(prepared, [each[None, None]], "grad").verdict == "fail" for each in gradients] == [
        False,
        False,
        True,
    ]
