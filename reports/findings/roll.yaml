op: roll
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: [output/*/value, grad/float64/value]
    summary: mindspore.numpy.roll moves the elements through float32, which rounds them.
    input: mindspore.numpy.roll([16777217, 0], 1, 0) in int64
    actual: "[0, 16777216]"
    expected: "[0, 16777217]"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/exception
    summary: An empty axis ends in a division by zero.
    needs: empty
    input: mindspore.numpy.roll(x, 2, -1) with x of shape [2, 0]
    actual: "ZeroDivisionError: integer modulo by zero"
    expected: "an empty tensor"
