op: irfftn
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/complex64/crash
    summary: With s, the gradient can kill the process.
    input: >-
      the gradient of mindspore.ops.irfftn(x, s=[6, 5], norm='forward'), in case
      irfftn/complex64/ordinary/2x5x1/s=6x5+norm=forward
    actual: the worker died of SIGSEGV
    expected: a result
