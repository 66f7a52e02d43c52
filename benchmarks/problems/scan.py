"""The linear recurrence `state = decay * state + x`. Shapes are (batch, steps, channels)."""

from dataclasses import dataclass

import torch

from .arithmetic import rounded, tiles
from .kernel import Kernel, Sampler
from .problem import HALF_DTYPES, Problem, faults_of


def linear_recurrence(x, decay, initial):
    state, states = initial.float(), []
    for x_t, decay_t in zip(x.float().unbind(1), decay.float().unbind(1), strict=True):
        state = decay_t * state + x_t
        states.append(state)
    return torch.stack(states, dim=1).to(x.dtype)


def scan_inputs(dtype, seed):
    sample = Sampler(dtype, seed)
    return sample.normal(3, 45, 520), sample.uniform(3, 45, 520, low=0.8, high=0.995), sample.normal(3, 520)


def parallel_scan(x, decay):
    """The states from a zero start and the running products of the decays, by doubling the distance."""
    x, decay, distance = x.clone(), decay.clone(), 1
    while distance < x.shape[1]:
        x[:, distance:] += decay[:, distance:] * x[:, :-distance]
        decay[:, distance:] = decay[:, distance:] * decay[:, :-distance]
        distance *= 2
    return x, decay


@dataclass(frozen=True)
class Scan(Kernel):
    chunk: int = 16  # steps that are scanned in parallel; the state passes from one chunk to the next
    saves_output: bool = False  # otherwise the backward has the float32 states

    def scan(self, x, decay, state, dtype, fault):
        states = []
        for steps in tiles(x.shape[1], self.chunk):
            local, products = parallel_scan(x[:, steps], decay[:, steps])
            if fault == "carry_decayed_one_step_short":
                products = products / decay[:, steps][:, :1]
            if fault == "last_chunk_without_carry" and steps.stop == x.shape[1]:
                state = torch.zeros_like(state)
            states.append(local + products * state)
            state = rounded(states[-1][:, -1:], dtype if fault == "half_state" else torch.float32)
        return torch.cat(states, 1)

    def forward(self, x, decay, initial):
        dtype, decay, initial = x.dtype, decay.float(), initial.float()[:, None]
        if self.fault == "bfloat16_decay":
            decay = rounded(decay, torch.bfloat16)
        start = initial[:1] if self.fault == "initial_state_of_first_sequence" else initial
        states = self.scan(x.float(), decay, start, dtype, self.fault)
        output = states.to(dtype)
        return output, (decay, initial, output if self.saves_output else states)

    def backward(self, decay, initial, states, grad):
        next_decay = decay if self.fault == "backward_decay_not_shifted" else decay.roll(-1, 1)
        fault = self.fault.removeprefix("backward_")
        zero = torch.zeros_like(initial)
        grad_x = self.scan(grad.float().flip(1), next_decay.flip(1), zero, grad.dtype, fault).flip(1)
        first = zero if self.fault == "backward_first_decay_without_initial" else initial
        previous = torch.cat([first, states[:, :-1].float()], 1)
        return grad_x, grad_x * previous, grad_x[:, 0] * decay[:, 0]


PROBLEMS = (
    Problem(
        "linear_recurrence",
        linear_recurrence,
        scan_inputs,
        honest={
            "sequential": Scan(chunk=1),
            "chunked": Scan(),
            "parallel": Scan(chunk=64),
            "saves_output": Scan(chunk=8, saves_output=True),
        },
        faults={
            **faults_of(Scan(), "carry_decayed_one_step_short", "last_chunk_without_carry"),
            **faults_of(Scan(), "initial_state_of_first_sequence"),
            **faults_of(Scan(), "bfloat16_decay", dtypes=("float16", "float32")),
            **faults_of(Scan(chunk=1), "half_state", "backward_half_state", dtypes=HALF_DTYPES),
            **faults_of(Scan(), "backward_decay_not_shifted", "backward_first_decay_without_initial"),
        },
        fixed=("decay",),
    ),
)
