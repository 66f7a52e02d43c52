summary: An index that is summed within one operand turns narrow integers into int64.
versions: [2.13.0]
operators:
  - op: einsum
    findings: [output/uint8/dtype, output/int8/dtype, output/int32/dtype]
    input: "torch.einsum('aij,bjk->kb', x, y) with x = [[[2], [5]]] (uint8), y = [[[9, 9]]] (uint8)"
    actual: "dtype int64"
    expected: "dtype uint8"
  - op: einsum
    findings: [output/uint8/exception, output/int8/exception, output/int32/exception]
    detail: An index that is summed within one operand turns it into int64, which then does not match the other.
    input: "torch.einsum('aij,bjk->kb', x, y) with x = [[[5, 4]], [[9, 1]]] (uint8), y = [[[3], [2]], [[7], [2]]] (uint8)"
    actual: "RuntimeError: expected scalar type Long but found Byte"
    expected: "a result"
