import base64
import zlib

import numpy as np
import pytest

from opconform import dtypes
from opconform.script import literals


@pytest.mark.parametrize("dtype", dtypes.NAMES)
@pytest.mark.parametrize("shape", [(), (2, 0), (3, 67), (2000,)])
def test_literals_give_back_the_same_bits(dtype, shape):
    rng, kind = np.random.default_rng(0), dtypes.numpy_dtype(dtype)
    values = np.frombuffer(rng.bytes(int(np.prod(shape)) * kind.itemsize), kind).reshape(shape)
    values = np.asarray(values.view(np.uint8) > 127) if dtype == "bool" else values.copy()
    if dtypes.inexact(dtype):
        parts = values.reshape(-1).view(dtypes.numpy_dtype(dtypes.real_of(dtype)))
        with np.errstate(invalid="ignore"):
            parts[np.isnan(parts)] = np.nan
        parts[:5] = [-0.0, 1, -np.inf, 0, -np.nan][: parts.size]
    names = {"np": np, "inf": np.inf, "nan": np.nan, "zlib": zlib, "base64": base64}
    again = eval(literals.array(values), names).astype(kind)
    assert (again.shape, again.tobytes()) == (values.shape, values.tobytes())
