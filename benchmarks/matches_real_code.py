"""assert_matches on code from elsewhere: torch's fused CPU kernels, and inductor on the layers of a public model.

The part `model` needs transformers beside torch, and downloads the model. What fails is printed, to be triaged.
"""

import argparse
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from environments import restart_in

restart_in("torch")

import torch  # noqa: E402
import torch.nn.functional as F  # noqa: E402

from opconform.api import assert_matches  # noqa: E402

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
DTYPES = ("bfloat16", "float16", "float32")


class Pair(NamedTuple):
    name: str
    kernel: Callable[..., Any]
    definition: Callable[..., Any]
    inputs: tuple[Any, ...]


def attention(q: Any, k: Any, v: Any) -> Any:
    k, v = (each.float().repeat_interleave(q.shape[1] // k.shape[1], 1) for each in (k, v))
    scores = q.float() @ k.mT / q.shape[-1] ** 0.5
    future = torch.ones(scores.shape[-2:], dtype=torch.bool).triu(1)
    return (scores.masked_fill(future, -torch.inf).softmax(-1) @ v).to(q.dtype)


def layer_norm(x: Any, weight: Any, bias: Any) -> Any:
    centred = x.float() - x.float().mean(-1, keepdim=True)
    return (centred * torch.rsqrt(centred.square().mean(-1, keepdim=True) + 1e-5) * weight + bias).to(x.dtype)


def group_norm(x: Any) -> Any:
    return layer_norm(x.reshape(len(x), 4, -1), 1, 0).reshape(x.shape)


def cross_entropy(logits: Any, labels: Any) -> Any:
    return (logits.float().logsumexp(-1) - logits[torch.arange(len(labels)), labels]).mean().to(logits.dtype)


def convolution(x: Any, weight: Any) -> Any:
    columns = F.unfold(x.float(), 3, padding=1)
    return (weight.float().flatten(1) @ columns).unflatten(-1, x.shape[-2:]).to(x.dtype)


def adamw(p: Any, grad: Any, mean: Any, squares: Any) -> None:
    mean.copy_(0.9 * mean.float() + 0.1 * grad.float())
    squares.copy_(0.999 * squares.float() + 0.001 * grad.float() ** 2)
    step = mean.float() / (1 - 0.9**10) / ((squares.float() / (1 - 0.999**10)).sqrt() + 1e-8)
    p.copy_(p.float() * (1 - 0.01 * 0.1) - 0.01 * step)


def fused_adamw(p: Any, grad: Any, mean: Any, squares: Any) -> None:
    settings = {"lr": 0.01, "beta1": 0.9, "beta2": 0.999, "weight_decay": 0.1, "eps": 1e-8}
    torch._fused_adamw_(
        [p], [grad], [mean], [squares], [], [torch.tensor(10.0)], **settings, amsgrad=False, maximize=False
    )


def fused_kernels(dtype: Any) -> Iterator[Pair]:
    def normal(*shape: int) -> Any:
        return torch.randn(shape).to(dtype)

    def flash(q: Any, k: Any, v: Any) -> Any:
        with torch.nn.attention.sdpa_kernel(torch.nn.attention.SDPBackend.FLASH_ATTENTION):
            return F.scaled_dot_product_attention(q, k, v, is_causal=True, enable_gqa=True)

    rows, image = normal(300, 776), normal(2, 16, 20, 20)
    yield Pair(
        "flash attention", flash, attention, (normal(1, 4, 600, 64), normal(1, 2, 600, 64), normal(1, 2, 600, 64))
    )
    yield Pair(
        "layer_norm", lambda x, *rest: F.layer_norm(x, [776], *rest), layer_norm, (rows, normal(776), normal(776))
    )
    yield Pair("group_norm", lambda x: F.group_norm(x, 4), group_norm, (image,))
    yield Pair("cross_entropy", F.cross_entropy, cross_entropy, (normal(32, 5003), torch.randint(5003, (32,))))
    yield Pair("conv2d", lambda x, weight: F.conv2d(x, weight, padding=1), convolution, (image, normal(8, 16, 3, 3)))
    yield Pair("gelu", F.gelu, lambda x: (x.float() / 2 * (1 + (x.float() / 2**0.5).erf())).to(x.dtype), (rows,))
    yield Pair("fused AdamW", fused_adamw, adamw, (normal(9000), normal(9000), normal(9000), normal(9000) ** 2))


def compiled_layers(dtype: Any) -> Iterator[Pair]:
    """With the model's own weights, and the activations that a text gives them."""
    import transformers

    model = transformers.AutoModel.from_pretrained(MODEL, dtype=dtype).eval()
    tokens = transformers.AutoTokenizer.from_pretrained(MODEL)(__doc__, return_tensors="pt")["input_ids"][:, :32]
    with torch.no_grad():
        states = model(tokens, output_hidden_states=True).hidden_states
        angles = model.rotary_emb(states[0], torch.arange(tokens.shape[1])[None])

    class Layer(torch.nn.Module):
        def __init__(self, number: int) -> None:
            super().__init__()
            self.layer = model.layers[number]

        def forward(self, hidden: Any) -> Any:
            return self.layer(hidden, position_embeddings=angles)

    for number in (0, 12, 29):
        layer = Layer(number)
        yield Pair(f"decoder layer {number}", torch.compile(layer), layer, (states[number],))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("fused", "model"))
    parser.add_argument("--dtype", action="append", choices=DTYPES)
    options = parser.parse_args()
    for dtype in options.dtype or DTYPES:
        torch.manual_seed(0)
        for pair in {"fused": fused_kernels, "model": compiled_layers}[options.part](getattr(torch, dtype)):
            began = time.process_time()
            try:
                match = assert_matches(pair.kernel, pair.definition, pair.inputs)
                worst = max(match.errors, key=lambda each: each.share)
                said = (
                    f"passes, at {worst.share:.0%} of the limit: {worst.array} {worst.inputs}; {len(match.notes)} notes"
                )
            except AssertionError as error:
                said = str(error)
            print(f"{pair.name}, {dtype} ({time.process_time() - began:.0f} s): {said}", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
