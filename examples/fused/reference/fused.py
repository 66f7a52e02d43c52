from opconform.ref import Ball, scalar


@scalar
def bias_swiglu(gate: Ball, up: Ball, bias: Ball) -> Ball:
    """The gate goes through x * sigmoid(x), and multiplies the other operand."""
    shifted = gate + bias
    return shifted / (1 + (-shifted).exp()) * up
