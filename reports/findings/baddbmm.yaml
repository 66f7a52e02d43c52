op: baddbmm
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: "output/*/exception"
    summary: An empty inner axis is refused.
    needs: empty
    input: paddle.baddbmm on shapes [2, 3, 4], [2, 3, 0] and [2, 0, 4]
    actual: "RuntimeError: The Input variable 'x' has not been initialized"
    expected: beta times the input
