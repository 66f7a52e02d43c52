"""assert_matches on JAX, with its 64-bit types off unless a test turns them on."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest

from opconform.api import Incomplete, InputError, assert_matches
from opconform.matching.in_jax.arrays import enable_x64


def normal(*shape, dtype="float32", seed=0):
    return jnp.asarray(np.random.default_rng(seed).standard_normal(shape), dtype)


def fails(words, *args, **options):
    with pytest.raises(AssertionError, match=words):
        assert_matches(*args, **options)


def layer(params, x, scale=0.1):
    return {"out": jnp.tanh(x @ params["w"] * scale), "largest": x.argmax(-1)}


def with_backward(factor):
    @jax.custom_vjp
    def identity(x):
        return x

    identity.defvjp(lambda x: (x, None), lambda _, grad: ((grad.astype(float) * factor).astype(grad.dtype),))
    return jax.jit(lambda params, x: layer(params, identity(x)))


@pytest.mark.parametrize(
    ("dtype", "factor"), [("bfloat16", 1.03), ("float16", 1.004), ("float32", 1.0001), ("float64", 1 + 1e-11)]
)
def test_a_custom_vjp_in_each_dtype(dtype, factor):
    with enable_x64(dtype == "float64"):
        inputs = {"w": normal(32, 32, dtype=dtype)}, normal(32, 32, dtype=dtype, seed=1)
        match = assert_matches(with_backward(1), layer, inputs)
        assert {each.array for each in match.errors} == {
            "output['out']",
            "output['largest']",
            "gradient of x",
            "gradient of params['w']",
        }
        fails("(?s)gradient of x .*too large", with_backward(factor), layer, inputs)
        assert jax.config.jax_enable_x64 == (dtype == "float64")


def scanned(x):
    return jax.lax.scan(lambda state, row: (0.9 * state + row,) * 2, x[0], x, reverse=True)[1]


def looped(x):
    x = jax.lax.stop_gradient(x)
    doubled = jax.lax.while_loop(lambda state: state[0] < 3, lambda state: (state[0] + 1, state[1] * 1.1), (0, x))[1]
    return jax.lax.cond(x.sum() > 0, jnp.sin, jnp.cos, doubled)


DEFINITIONS = {
    "scan": scanned,
    "loops": looped,
    "library": lambda x: jax.checkpoint(jax.nn.gelu)(jax.nn.relu(x) + jax.nn.softmax(x)),
    "selection": lambda x: jnp.sort(x * x, axis=0) + jax.lax.top_k(x * x.T, 32)[0] + x.max(0),
    "scatter": lambda x: x.at[jnp.arange(32) % 5].add(jnp.cumsum(x, 1)),
    "convolution": lambda x: jax.lax.conv(x[None], x[:, :, None], (1,), "VALID")[0] + jnp.fft.fft(x).real,
}


@pytest.mark.parametrize("name", DEFINITIONS)
def test_jax_matches_its_own_model(name):
    definition, inputs = DEFINITIONS[name], (normal(32, 32),)
    assert_matches(jax.jit(definition), definition, inputs, vary=())
    fails("0.1% too large", jax.jit(lambda x: definition(x) * 1.001), definition, inputs)


def test_a_kernel_may_donate_its_input_and_lack_a_gradient():
    x = normal(32, 32)
    assert_matches(jax.jit(jnp.exp, donate_argnums=0), jnp.exp, (x,), checks="output")
    assert not x.is_deleted()
    fails('checks="output"', lambda x: jax.pure_callback(np.exp, x, x), jnp.exp, (x,))


@pytest.mark.parametrize(
    ("definition", "error", "words"),
    [
        (lambda x: x + jax.random.normal(jax.random.key(0), x.shape), InputError, "draws random numbers"),
        (lambda x: x if x.sum() > 0 else -x, Incomplete, "cannot be traced"),
        (lambda x: jnp.nextafter(x, 0), Incomplete, "nextafter, which has no rounding model"),
    ],
)
def test_what_cannot_be_judged_is_no_pass(definition, error, words):
    with pytest.raises(error, match=words):
        assert_matches(definition, definition, (normal(32, 32),))


def test_strides_are_refused():
    with pytest.raises(InputError, match="no strides"):
        assert_matches(jnp.exp, jnp.exp, (normal(32, 32),), strided=True)
