"""The problems in JAX, by name. `inputs` takes a dtype's name, and every argument has a gradient."""

from dataclasses import dataclass
from functools import cache

import jax
import jax.numpy as jnp
import numpy as np

from .problem import HALF_DTYPES, Problem, faults_of

EPS = 1e-6


def to_float32(*arrays):
    return [array.astype(jnp.float32) for array in arrays]


def rounded(x, dtype):
    """Float32 values at the precision of `dtype`. XLA may remove a pair of casts, but not this."""
    if dtype == jnp.float16:  # reduce_precision would flush the subnormals
        return jax.lax.optimization_barrier(x.astype(dtype)).astype(jnp.float32)
    return jax.lax.reduce_precision(x, exponent_bits=8, mantissa_bits=jnp.finfo(dtype).nmant)


def product(a, b, tile):
    a, b = to_float32(a, b)
    return sum(a[:, start : start + tile] @ b[start : start + tile] for start in range(0, len(b), tile))


def normal_arrays(dtype, seed, *shapes_and_deviations):
    rng = np.random.default_rng(seed)
    return tuple(jnp.asarray(rng.normal(0, std, shape), dtype) for shape, std in shapes_and_deviations)


@dataclass(frozen=True)
class Kernel:
    """A subclass has `forward(dtype, *arguments) -> (output, saved)` and `backward(dtype, *saved, grad)`.

    Both work in float32. `dtype` is that of the caller's arguments, and the results are rounded to it.
    """

    fault: str = ""

    def __call__(self, *arguments):
        return with_custom_vjp(self, arguments[0].dtype)(*arguments)


@cache
def with_custom_vjp(kernel, dtype):
    def forward(*arguments):
        output, saved = kernel.forward(dtype, *to_float32(*arguments))
        return output.astype(dtype), saved

    def backward(saved, grad):
        return tuple(part.astype(dtype) for part in kernel.backward(dtype, *saved, *to_float32(grad)))

    function = jax.custom_vjp(lambda *arguments: forward(*arguments)[0])
    function.defvjp(forward, backward)
    return jax.jit(function)


def rms_norm(x, weight):
    hidden = x.astype(jnp.float32)
    hidden = hidden * jax.lax.rsqrt(jnp.mean(hidden**2, axis=-1, keepdims=True) + EPS)
    return hidden.astype(x.dtype) * weight


def rms_norm_inputs(dtype, seed):
    x, weight = normal_arrays(dtype, seed, ((139, 776), 1), ((776,), 0.2))
    return x, 1 + weight


@dataclass(frozen=True)
class RmsNorm(Kernel):
    tile: int = 128
    rounds_before_weight: bool = False

    def forward(self, dtype, x, weight):
        starts = range(0, x.shape[1], self.tile)
        if self.fault == "last_tile_not_in_mean":
            starts = starts[:-1]
        mean = sum((x[:, start : start + self.tile] ** 2).sum(-1, keepdims=True) for start in starts) / x.shape[1]
        rstd = 1 / (jnp.sqrt(mean) + EPS) if self.fault == "eps_outside_root" else jax.lax.rsqrt(mean + EPS)
        normed = rounded(x * rstd, dtype) if self.rounds_before_weight else x * rstd
        return normed * weight, (x, weight, rstd)

    def backward(self, dtype, x, weight, rstd, grad):
        normed, weighted = x * rstd, grad * weight
        projection = 0 if self.fault == "backward_projection_dropped" else (weighted * normed).mean(-1, keepdims=True)
        grad_weight = (grad * normed).sum(0) * (1.01 if self.fault == "backward_weight_1_percent_large" else 1)
        return (weighted - normed * projection) * rstd, grad_weight


def causal_attention(q, k, v):
    scores = jnp.einsum("hqd,hkd->hqk", q, k) * q.shape[-1] ** -0.5
    scores = jnp.where(jnp.tri(q.shape[1], k.shape[1], dtype=bool), scores, -jnp.inf)
    return jnp.einsum("hqk,hkd->hqd", jax.nn.softmax(scores.astype(jnp.float32)).astype(v.dtype), v)


def attention_inputs(dtype, seed):
    return normal_arrays(dtype, seed, *[((4, 141, 40), 1)] * 3)


@dataclass(frozen=True)
class FlashAttention(Kernel):
    tile: int = 64
    half_weights: bool = True

    def operand(self, x, dtype):
        return rounded(x, dtype) if self.half_weights else x

    def scores(self, q, k):
        scale = q.shape[-1] ** -0.5 * (1.02 if self.fault == "scale_2_percent_large" else 1)
        visible = jnp.tri(q.shape[1], k.shape[1], int(self.fault == "mask_off_by_one"), dtype=bool)
        return jnp.where(visible, q @ k.mT * scale, -jnp.inf)

    def forward(self, dtype, q, k, v):
        scores, maximum, total, values = self.scores(q, k), -jnp.inf, 0, 0
        for start in range(0, k.shape[1], self.tile):
            keys = slice(start, start + self.tile)
            previous, maximum = maximum, jnp.maximum(maximum, scores[..., keys].max(-1, keepdims=True))
            weights, rescale = jnp.exp(scores[..., keys] - maximum), jnp.exp(previous - maximum)
            total = total * rescale + weights.sum(-1, keepdims=True)
            if self.fault != "values_not_rescaled":
                values = values * rescale
            values = values + self.operand(weights, dtype) @ v[:, keys]
        output = values / total
        return output, (q, k, v, self.operand(output, dtype), maximum + jnp.log(total))

    def backward(self, dtype, q, k, v, output, lse, grad):
        weights = jnp.exp(self.scores(q, k) - lse)
        delta = 0 if self.fault == "backward_delta_dropped" else (grad * output).sum(-1, keepdims=True)
        grad_scores, scale = self.operand(weights * (grad @ v.mT - delta), dtype), q.shape[-1] ** -0.5
        return grad_scores @ k * scale, grad_scores.mT @ q * scale, self.operand(weights, dtype).mT @ grad


def gated_mlp(x, gate_weight, up_weight, down_weight):
    return (jax.nn.silu(x @ gate_weight) * (x @ up_weight)) @ down_weight


def gated_mlp_inputs(dtype, seed):
    projection = ((136, 360), 136**-0.5)
    return normal_arrays(dtype, seed, ((75, 136), 1), projection, projection, ((360, 136), 360**-0.5))


@dataclass(frozen=True)
class GatedMlp(Kernel):
    tile: int = 128
    half_projections: bool = False

    def forward(self, dtype, x, gate_weight, up_weight, down_weight):
        gate, up = product(x, gate_weight, self.tile), product(x, up_weight, self.tile)
        if self.half_projections:
            gate, up = rounded(gate, dtype), rounded(up, dtype)
        hidden = rounded(gate * jax.nn.sigmoid(gate) * up, dtype)
        if self.fault == "last_hidden_tile_dropped":
            hidden = hidden.at[:, (hidden.shape[1] - 1) // 32 * 32 :].set(0)
        output = product(hidden, down_weight, self.tile) * (1.02 if self.fault == "output_2_percent_large" else 1)
        return output, (x, gate_weight, up_weight, down_weight, gate, up, hidden)

    def backward(self, dtype, x, gate_weight, up_weight, down_weight, gate, up, hidden, grad):
        grad_hidden, sigmoid = product(grad, down_weight.T, self.tile), jax.nn.sigmoid(gate)
        slope = sigmoid if self.fault == "backward_slope_is_sigmoid" else sigmoid * (1 + gate * (1 - sigmoid))
        grad_gate, grad_up = rounded(grad_hidden * up * slope, dtype), rounded(grad_hidden * gate * sigmoid, dtype)
        grad_x = product(grad_gate, gate_weight.T, self.tile) + product(grad_up, up_weight.T, self.tile)
        if self.fault == "backward_last_token_dropped":
            x = x.at[-1].set(0)
        return grad_x, x.T @ grad_gate, x.T @ grad_up, hidden.T @ grad


def linear_recurrence(x, decay):
    def step(state, inputs):
        x_t, decay_t = inputs
        state = decay_t * state + x_t
        return state, state

    _, states = jax.lax.scan(step, jnp.zeros(x.shape[1:], jnp.float32), to_float32(x, decay))
    return states.astype(x.dtype)


def scan_inputs(dtype, seed):
    rng = np.random.default_rng(seed)
    return jnp.asarray(rng.normal(size=(45, 1003)), dtype), jnp.asarray(rng.uniform(0.8, 0.995, (45, 1003)), dtype)


@dataclass(frozen=True)
class Scan(Kernel):
    parallel: bool = False
    saves_output: bool = False

    def scan(self, x, decay, state_dtype=jnp.float32):
        def combine(earlier, later):
            return later[1] * earlier[0] + later[0], earlier[1] * later[1]

        def step(state, inputs):
            state = rounded(inputs[1] * state + inputs[0], state_dtype)
            return state, state

        if self.parallel:
            return jax.lax.associative_scan(combine, (x, decay))[0]
        return jax.lax.scan(step, jnp.zeros_like(x[0]), (x, decay))[1]

    def forward(self, dtype, x, decay):
        used = decay.at[32::32].set(0) if self.fault == "chunks_without_carry" else decay
        states = self.scan(x, used, dtype if self.fault == "half_state" else jnp.float32)
        return states, (decay, rounded(states, dtype) if self.saves_output else states)

    def backward(self, dtype, decay, states, grad):
        next_decay = decay if self.fault == "backward_decay_not_shifted" else jnp.roll(decay, -1, 0)
        grad_x = self.scan(grad[::-1], next_decay[::-1])[::-1]
        previous = jnp.roll(states, 1, 0)
        if self.fault != "backward_first_state_wraps_around":
            previous = previous.at[0].set(0)
        return grad_x, grad_x * previous


PROBLEMS: dict[str, Problem] = {
    problem.name: problem
    for problem in (
        Problem(
            "rms_norm",
            rms_norm,
            rms_norm_inputs,
            honest={"rounds_once": RmsNorm(), "rounds_before_weight": RmsNorm(tile=1024, rounds_before_weight=True)},
            faults={
                **faults_of(RmsNorm(), "eps_outside_root", "last_tile_not_in_mean"),
                **faults_of(RmsNorm(), "backward_projection_dropped", "backward_weight_1_percent_large"),
            },
        ),
        Problem(
            "causal_attention",
            causal_attention,
            attention_inputs,
            honest={"flash": FlashAttention(), "float32_weights": FlashAttention(tile=128, half_weights=False)},
            faults={
                **faults_of(FlashAttention(), "mask_off_by_one", "values_not_rescaled", "scale_2_percent_large"),
                **faults_of(FlashAttention(), "backward_delta_dropped"),
            },
        ),
        Problem(
            "gated_mlp",
            gated_mlp,
            gated_mlp_inputs,
            honest={"fused": GatedMlp(), "half_projections": GatedMlp(tile=64, half_projections=True)},
            faults={
                **faults_of(GatedMlp(), "last_hidden_tile_dropped", "output_2_percent_large"),
                **faults_of(GatedMlp(), "backward_slope_is_sigmoid", "backward_last_token_dropped"),
            },
        ),
        Problem(
            "linear_recurrence",
            linear_recurrence,
            scan_inputs,
            honest={"sequential": Scan(saves_output=True), "parallel": Scan(parallel=True)},
            faults={
                **faults_of(Scan(), "chunks_without_carry"),
                **faults_of(Scan(), "half_state", dtypes=HALF_DTYPES),
                **faults_of(Scan(), "backward_decay_not_shifted", "backward_first_state_wraps_around"),
            },
            fixed=("decay",),
        ),
    )
}
