"""What assert_matches costs for each set of inputs that it tries, over one float64 evaluation of the definition.

Both have gradients. The time is CPU time, with the kernel's own calls. The memory is the growth of a
process's peak, each in a process of its own. Exits 1 over 30 times the time or 6 times the memory.
"""

import multiprocessing
import resource
import sys
import time
from collections.abc import Callable
from typing import Any

from environments import restart_in

restart_in("torch")

import torch  # noqa: E402
import torch.nn.functional as F  # noqa: E402

from opconform.api import assert_matches  # noqa: E402

TIME_AIM, MEMORY_AIM = 30, 6


def widened(x: Any) -> Any:
    return x.to(torch.promote_types(x.dtype, torch.float32))


def rms_norm(x: Any, weight: Any) -> Any:
    wide = widened(x)
    return (wide * torch.rsqrt(wide.square().mean(-1, keepdim=True) + 1e-6) * weight).to(x.dtype)


def attention(q: Any, k: Any, v: Any) -> Any:
    return (widened(q) @ widened(k).mT / 8).softmax(-1).matmul(widened(v)).to(q.dtype)


def gated_mlp(x: Any, gate: Any, up: Any, down: Any) -> Any:
    wide = widened(x)
    return ((F.silu(wide @ widened(gate) / 24) * (wide @ widened(up))) @ widened(down)).to(x.dtype)


def loss(logits: Any) -> Any:
    return F.cross_entropy(widened(logits), torch.arange(len(logits)))


CASES = {
    "rms_norm, 2048x4096, bfloat16": (rms_norm, [(2048, 4096), (4096,)], torch.bfloat16),
    "rms_norm, 2048x4096, float32": (rms_norm, [(2048, 4096), (4096,)], torch.float32),
    "attention, 4x1024x64, bfloat16": (attention, [(4, 1024, 64)] * 3, torch.bfloat16),
    "gated MLP, 512x576x1536, bfloat16": (
        gated_mlp,
        [(512, 576), (576, 1536), (576, 1536), (1536, 576)],
        torch.bfloat16,
    ),
    "cross-entropy, 128x49152, bfloat16": (loss, [(128, 49152)], torch.bfloat16),
}


def in_float64(definition: Callable[..., Any], inputs: list[Any]) -> int:
    leaves = [each.double().requires_grad_() for each in inputs]
    output = definition(*leaves)
    torch.autograd.grad(output, leaves, torch.ones_like(output))
    return 1


def matched(definition: Callable[..., Any], inputs: list[Any]) -> int:
    return len({each.inputs for each in assert_matches(definition, definition, inputs).errors})


def cost(work: Callable[..., int], name: str) -> tuple[float, float]:
    """CPU seconds for each set of inputs, and MB."""
    definition, shapes, dtype = CASES[name]
    torch.manual_seed(0)
    work(definition, [torch.randn([min(size, 8) for size in shape], dtype=dtype) for shape in shapes])
    inputs = [torch.randn(shape, dtype=dtype) for shape in shapes]
    before, began = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, time.process_time()
    tried = work(definition, inputs)
    return (time.process_time() - began) / tried, (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) / 1024


def in_own_process(work: Callable[..., int], name: str) -> tuple[float, float]:
    context = multiprocessing.get_context("fork")
    answers = context.SimpleQueue()
    child = context.Process(target=lambda: answers.put(cost(work, name)))
    child.start()
    child.join()
    return answers.get() if child.exitcode == 0 else sys.exit(f"{name}: it failed")


def main() -> int:
    missed = False
    matched(torch.exp, [torch.ones(2)])
    for name in CASES:
        (plain_time, plain_memory), (seconds, memory) = in_own_process(in_float64, name), in_own_process(matched, name)
        times, memories = seconds / plain_time, memory / plain_memory
        print(f"{name}: {seconds:.1f} s, {times:.0f} times; {memory:.0f} MB, {memories:.1f} times", flush=True)
        missed |= times > TIME_AIM or memories > MEMORY_AIM
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
