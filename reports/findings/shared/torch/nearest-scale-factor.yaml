summary: Interpolation takes a scale_factor that keeps or doubles a length for 1 or 2, in some kernels and not in others.
versions: [2.13.0]
operators:
  - op: interpolate
    findings: "grad/*/value"
    detail: >-
      Along one axis, the gradient of "nearest" takes a scale_factor that keeps or doubles the length for 1 or 2, though
      the output does not.
    needs: scale_factor
    input: the gradient of the sum of interpolate([[[0, 1, 2]]], scale_factor=1.1), which is [0, 0, 1]
    actual: "[1, 1, 1]"
    expected: "[2, 1, 0]"
    link: https://github.com/pytorch/pytorch/issues/97135
  - op: interpolate
    findings: ["output/*/value", "grad/*/value"]
    detail: >-
      Along two axes, a scale_factor that keeps the size is taken for 1, and by "nearest" one that doubles it for 2.
      Along one axis it is not.
    needs: scale_factor
    input: interpolate([[[[0, 1, 2]]]], scale_factor=2.1)
    actual: "rows of [0, 0, 1, 1, 2, 2]"
    expected: "rows of [0, 0, 0, 1, 1, 2]"
