"""Holds the reference's values for a mapped call against what the framework gave for the call as it was made."""

import itertools
import re

import numpy as np

from opconform import dtypes
from opconform.cases.given import given_case
from opconform.expect.compute import expect
from opconform.spec import suite
from opconform.workloads.mapping.views import strides_of
from opconform.workloads.records import Expressed, LeftOut, RecordedCall, TensorSummary
from opconform.workloads.translating import translate


class MadeCall:
    """A summary's `fill_share` serves as the number of its memory, so that views of it can be given their values."""

    def __init__(self, framework, call, backward=False):
        self.memory = [None, None]
        self.results = [each["values"] for each in call["results"]]
        kwargs = {name: self.summarised(value) for name, value in call["kwargs"].items()}
        results = tuple(TensorSummary(values.shape, values.dtype.name) for values in self.results)
        self.recorded = RecordedCall(
            framework, call["name"], self.summarised(call["args"]), kwargs, backward=backward, results=results
        )
        self.translation = translate(self.recorded, suite.load(notice_edits=False))

    def summarised(self, value):
        if not isinstance(value, dict):
            return tuple(map(self.summarised, value)) if isinstance(value, tuple) else value
        values = value["values"]
        known = values.item() if values.size == 1 and values.dtype.kind != "c" else None
        summary = TensorSummary(
            values.shape,
            values.dtype.name,
            value["strides"],
            known,
            known,
            fill_share=len(self.memory),
            requires_grad=True,
        )
        self.memory.append(np.zeros(sum(np.multiply(values.shape, strides_of(summary)).tolist()) + 1, values.dtype))
        self.view(summary)[...] = values
        return summary

    def view(self, summary, memory=None):
        memory = self.memory[int(summary.fill_share)] if memory is None else memory
        reach = sum((size - 1) * stride for size, stride in zip(summary.shape, strides_of(summary), strict=True))
        memory = memory if reach < memory.size else np.resize(memory, reach + 1)
        return np.lib.stride_tricks.as_strided(
            memory, summary.shape, [step * memory.itemsize for step in strides_of(summary)]
        )

    def values(self, summary):
        if isinstance(summary, tuple):
            return list(map(self.values, summary))
        if summary.fill_share > 1:
            return np.array(self.view(summary), dtypes.numpy_dtype(summary.dtype))
        constant = next((value for value in (summary.low, summary.fill) if value is not None), 1)
        return np.full(summary.shape, constant, dtypes.numpy_dtype(summary.dtype))

    def outputs(self, call):
        """Those of the reference. Where the call wrote into a view, also the whole tensor after it."""
        spec = spec_of(call)
        given = {name: self.values(summary) for name, summary in call.tensors.items()}
        dtype = next(
            (x.dtype for name, x in given.items() if spec.args[name].follows and not isinstance(x, list)), None
        )
        only_indices = spec.tensors and all(spec.args[name].index for name in spec.tensors)
        given |= {name: np.array(value).astype(dtype) for name, value in call.scalars.items()}
        expectation = expect(
            spec,
            given_case(spec, given | dict(call.params), dtype="int64" if only_indices else None, scalars=call.scalars),
            ["output"],
        )
        assert not expectation.problem, expectation.problem
        for expected in expectation.checks["output"]:
            with np.errstate(all="ignore"):
                values = np.ma.array(
                    expected.value.astype(expected.dtype),
                    mask=False if expected.undecided is None else expected.undecided,
                )
            yield values
            written, whole = call.tensors.get("x"), next(iter(self.recorded.args), None)
            if (
                isinstance(whole, TensorSummary)
                and written
                and (written.fill_share, written.shape) == (whole.fill_share, values.shape)
            ):
                memory = self.memory[int(whole.fill_share)].astype(values.dtype)
                self.view(written, memory)[...] = values
                yield np.ma.array(self.view(whole, memory))

    def disagreement(self):
        """Empty if each result is one of the reference's outputs. A kernel's further results may be its own affair."""
        if isinstance(self.translation, LeftOut) and re.search("empty|scalar_tensor|view_as_", self.recorded.name):
            return ""
        if isinstance(self.translation, LeftOut):
            held = (
                [values for values in self.memory[2:] if values.dtype == self.results[0].dtype] if self.results else []
            )
            return (
                "" if not self.results or any(np.isin(self.results[0], values).all() for values in held) else "left out"
            )
        if not isinstance(self.translation, Expressed):
            return repr(self.translation)
        calls = self.translation.calls
        if spec_of(calls[-1]).kind.sampler:
            return ""
        outputs = [values for call in calls for values in self.outputs(call)]
        rearranged = any(getattr(x, "strides", None) for call in calls for x in call.tensors.values())
        count = sum(len(spec_of(call).outputs) for call in calls if call.op not in ("astype", "batch_norm"))
        for result in self.results[: count or 1]:
            if not any(_same(result, values, rearranged) for values in outputs):
                return f"other values or another dtype than {result.dtype}{result.shape}: {calls}"
        return ""


def spec_of(call):
    spec = suite.load(notice_edits=False).specs[call.op]
    return spec.variants[call.variant] if call.variant else spec


def _same(result, expected, rearranged):
    """A mapping may join axes. If it took a view of an input, the output's axes may be in another order too."""
    if result.size != expected.size or result.dtype != expected.dtype:
        return False
    tolerance = 2e-2 if result.dtype == np.float16 else 1e-4
    orders = itertools.permutations(range(result.ndim)) if rearranged else [range(result.ndim)]
    decided = ~np.ma.getmaskarray(expected).ravel()
    return any(
        np.allclose(
            result.transpose(order).ravel()[decided], expected.data.ravel()[decided], tolerance, tolerance, True
        )
        for order in orders
    )
