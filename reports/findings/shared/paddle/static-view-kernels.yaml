summary: A view that eager mode makes in any dtype has no static kernel for the narrow ones, and the graph fails an internal check.
versions: [3.3.1]
operators:
  - op: diagonal
    findings: [output/*int8/exception, output/int16/exception, output/*float16/exception]
    when: [graph, prim]
    input: paddle.diagonal(x) with x of shape [2, 2] in uint8, in a static program
    actual: "RuntimeError: (PreconditionNotMet) op [pd_op.diagonal] kernel output args (0) defs should equal op outputs (1)"
    expected: the diagonal
  - op: flatten
    findings: output/float16/exception
    when: [graph, prim]
    input: paddle.flatten(x) with x of shape [3, 4, 5] in float16, in a static program
    actual: "RuntimeError: (PreconditionNotMet) op [pd_op.flatten] kernel output args (0) defs should equal op outputs (1)"
    expected: shape [60]
  - op: slice
    findings: grad/float16/exception
    when: [graph, prim]
    input: the gradient of x[1::2] with x of shape [2] in float16, in a static program
    actual: "RuntimeError: (PreconditionNotMet) op [pd_op.strided_slice_grad] kernel output args (0) defs should equal op outputs (1)"
    expected: "[0, 1]"
  - op: eye
    findings: output/float16/exception
    when: [graph, prim]
    input: the decomposition of paddle.eye(1, dtype=float16), in a static program
    actual: "RuntimeError: (PreconditionNotMet) op [pd_op.unsqueeze] kernel output args (0) defs should equal op outputs (1)"
    expected: "[[1]]"
