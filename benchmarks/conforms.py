"""Hand kernels to `assert_conforms` with its defaults, as their author would, and time each call.

The part `faults` has the planted faults of real sizes and half precision. Each must fail under its own check, on a
case that its control passes. The part `right` has layers that are composed in float32. Each must pass, in each dtype.
Exits 1 otherwise. It starts itself again in torch's environment, with this one's packages behind torch's own.
"""

import argparse
import contextlib
import fnmatch
import inspect
import re
import shlex
import sys
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, NamedTuple
from unittest import mock

from environments import restart_in
from faults import FAULTS
from faults.fault import AT_REAL_SIZES, Fault, plant, torch

from opconform.api import assert_conforms, conformance
from opconform.spec import suite
from opconform.spec.spec import Spec

Kernel = Callable[..., Any]
FAILURE = re.compile(r"^FAIL  \S+  (\S+) .*?^  --case (.*?) --mode", re.MULTILINE | re.DOTALL)
LAYERS = ("matmul", "linear", "softmax", "layer_norm", "rms_norm", "scaled_dot_product_attention", "gelu")
DTYPES = ("bfloat16", "float16", "float32")


class Trial(NamedTuple):
    complaint: str  # empty if the kernel conforms
    seconds: float  # of CPU time

    def failures(self) -> dict[str, str]:
        """A failing case for each finding."""
        return {finding: shlex.split(case)[0] for finding, case in FAILURE.findall(self.complaint)}


def trial(kernel: Kernel, op: str, dtype: str, checks: Sequence[str] = ()) -> Trial:
    start = time.process_time()
    try:
        assert_conforms(kernel, op, framework="torch", dtypes=dtype, checks=checks)
    except AssertionError as error:
        return Trial(str(error), time.process_time() - start)
    return Trial("", time.process_time() - start)


def torch_kernel(spec: Spec) -> Kernel:
    """A function of all the spec's arguments, which makes the spec's calls to torch."""
    defaults = {name: arg.default for name, arg in spec.args.items() if arg.optional or arg.has_default}
    kinds = dict.fromkeys(spec.tensors, inspect.Parameter.POSITIONAL_OR_KEYWORD)
    kinds |= dict.fromkeys(spec.params, inspect.Parameter.KEYWORD_ONLY)
    signature = inspect.Signature(
        inspect.Parameter(name, kind, default=defaults.get(name, inspect.Parameter.empty))
        for name, kind in kinds.items()
    )

    def kernel(*args: Any, **kwargs: Any) -> Any:
        scope = {"torch": torch} | defaults | signature.bind(*args, **kwargs).arguments
        call = next(form.call for form in spec.forms["torch"] if eval(form.model.when or "True", scope))
        result = eval(call.text, scope)
        if spec.op == "max_pool2d":
            # The spec has the indices too, which the faults' calls leave out.
            return result, eval(call.text.removesuffix(")") + ", True)", scope)[1]
        return result

    kernel.__signature__ = signature
    return kernel


def composition(op: str) -> Kernel:
    """The layer as a model's author writes it: widened, worked out in plain steps, and rounded once."""

    def matmul(x, y):
        return (x.float() @ y.float()).to(x.dtype)

    def linear(x, weight, bias=None):
        return (x.float() @ weight.float().mT + (0 if bias is None else bias.float())).to(x.dtype)

    def softmax(x, axis):
        wide = x.float()
        powers = (wide - wide.detach().amax(axis, True)).exp() if x.numel() else wide
        return (powers / powers.sum(axis, True)).to(x.dtype)

    def scaled(wide, normalized_shape, weight, eps):
        unit = wide * torch.rsqrt(wide.square().mean(tuple(range(-len(normalized_shape), 0)), True) + eps)
        return unit if weight is None else unit * weight.float()

    def rms_norm(x, weight=None, *, normalized_shape, eps):
        return scaled(x.float(), normalized_shape, weight, eps).to(x.dtype)

    def layer_norm(x, weight=None, bias=None, *, normalized_shape, eps=1e-5):
        wide = x.float()
        y = scaled(wide - wide.mean(tuple(range(-len(normalized_shape), 0)), True), normalized_shape, weight, eps)
        return (y if bias is None else y + bias.float()).to(x.dtype)

    def scaled_dot_product_attention(query, key, value, is_causal=False):
        scores = query.float() @ key.float().mT * query.shape[-1] ** -0.5
        if is_causal:
            scores = scores.masked_fill(torch.ones(scores.shape[-2:], dtype=torch.bool).triu(1), -torch.inf)
        return (scores.softmax(-1) @ value.float()).to(query.dtype)

    def gelu(x):
        wide = x.float()
        return (0.5 * wide * (1 + torch.erf(wide * 0.5**0.5))).to(x.dtype)

    kernels = (matmul, linear, softmax, layer_norm, rms_norm, scaled_dot_product_attention, gelu)
    return {kernel.__name__: kernel for kernel in kernels}[op]


@contextlib.contextmanager
def only_cases(ids: Collection[str]) -> Iterator[None]:
    """A control need only pass where its fault failed, which takes a small part of the time."""
    every = conformance.prepared_for

    def chosen(targets, spec, cases, checks):
        return every(targets, spec, [case for case in cases if case.id in ids], checks)

    with mock.patch.object(conformance, "prepared_for", chosen):
        yield


def planted_trial(fault: Fault, faulty: bool) -> Trial:
    take_out = plant(fault, faulty)
    try:
        # The first real size that fails ends the call, and it could fail under another check than the fault's.
        return trial(torch_kernel(suite.load(()).specs[fault.op]), fault.op, fault.dtype, [fault.check])
    finally:
        take_out()


def is_caught(fault: Fault) -> bool:
    if fault.dtype not in suite.load(()).specs[fault.op].dtypes:
        print(f"{fault.name}: MISSED, since the spec has no {fault.dtype}", flush=True)
        return False
    planted = planted_trial(fault, faulty=True)
    failures = {finding: case for finding, case in planted.failures().items() if fault.shows_as(finding.split("/")[3])}
    with only_cases(failures.values()):
        by_control = planted_trial(fault, faulty=False).failures() if failures else {}
    case = next((case for finding, case in failures.items() if finding not in by_control), None)
    print(f"{fault.name}: {f'caught by {case}' if case else 'MISSED'} ({planted.seconds:.1f} s)", flush=True)
    if planted.complaint and not case:
        print(planted.complaint)
    return case is not None


def passes(op: str, dtype: str) -> bool:
    complaint, seconds = trial(composition(op), op, dtype)
    print(f"{op}, {dtype}: {'FAILS' if complaint else 'passes'} ({seconds:.1f} s)\n{complaint}".rstrip(), flush=True)
    return not complaint


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=["*"], help="globs for the faults' names or for operators")
    parser.add_argument("--only", choices=("faults", "right"), help="only this part")
    parser.add_argument("--batch", type=int, action="append", choices=AT_REAL_SIZES, help="only this batch of faults")
    parser.add_argument("--dtype", action="append", choices=DTYPES, help="only this dtype of the right kernels")
    options = parser.parse_args()

    def is_named(*names: str) -> bool:
        return any(fnmatch.filter(names, glob) for glob in options.names)

    batches = () if options.only == "right" else options.batch or AT_REAL_SIZES
    faults = [fault for fault in FAULTS.values() if fault.batch in batches and is_named(fault.name, fault.op)]
    layers = [op for op in LAYERS if options.only != "faults" and is_named(op)]
    if not faults and not layers:
        parser.error("nothing matches")
    restart_in("torch")
    caught = {fault: is_caught(fault) for fault in faults}
    passed = [passes(op, dtype) for op in layers for dtype in options.dtype or DTYPES]
    for batch in sorted({fault.batch for fault in faults}):
        own = [found for fault, found in caught.items() if fault.batch == batch]
        print(f"batch {batch}: {sum(own)} of {len(own)} faults caught")
    if passed:
        print(f"{sum(passed)} of {len(passed)} right kernels pass")
    return int(not all([*caught.values(), *passed]))


if __name__ == "__main__":
    sys.exit(main())
