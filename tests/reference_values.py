"""What the tests of references share: running a bundled reference on literal arguments, and ONNX's node cases."""

import functools
import warnings
from dataclasses import dataclass

import numpy as np

from opconform.cases.literals import literal_case
from opconform.cases.variant_choice import variant_for
from opconform.expect.compute import expect
from opconform.spec import suite


def reference(op, dtype="float64", /, check="output", **args):
    """The reference's arrays, unrounded: one, or a list of several. Undecided elements are masked."""
    spec = variant_for(suite.load().specs[op], args)
    expectation = expect(spec, literal_case(spec, dtype, args, 0, "try"), [check])
    assert not expectation.problem, expectation.problem
    assert expectation.checks, "the arguments lie outside the domain"
    arrays = [
        e.value if e.undecided is None else np.ma.array(e.value, mask=e.undecided) for e in expectation.checks[check]
    ]
    return arrays[0] if len(arrays) == 1 else arrays


@dataclass(frozen=True)
class NodeCase:
    name: str
    attributes: dict
    inputs: list  # None for an optional input that is left out
    outputs: list


@functools.cache
def _node_tests():
    from onnx.backend.test.loader import load_model_tests

    with warnings.catch_warnings(), np.errstate(all="ignore"):
        warnings.simplefilter("ignore")
        return load_model_tests(kind="node")


def onnx_cases(op_type):
    """ONNX's cases that consist of one node of this type, from the installed package. Call it inside a test."""
    import onnx

    def array(item):
        return onnx.numpy_helper.to_array(item) if isinstance(item, onnx.TensorProto) else item

    found = []
    for test in _node_tests():
        nodes = test.model.graph.node
        if len(nodes) == 1 and nodes[0].op_type == op_type:
            values = {a.name: onnx.helper.get_attribute_value(a) for a in nodes[0].attribute}
            attributes = {name: value.decode() if isinstance(value, bytes) else value for name, value in values.items()}
            inputs, outputs = test.data_sets[0]
            given = dict(zip((entry.name for entry in test.model.graph.input), map(array, inputs), strict=True))
            found.append(
                NodeCase(test.name, attributes, [given.get(name) for name in nodes[0].input], [*map(array, outputs)])
            )
    assert found, f"ONNX has no case of {op_type}"
    return found
