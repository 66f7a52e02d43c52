op: leaky_relu
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad/float32/value
    summary: >-
      Under decomposition, an input within about 1e-15 of the kink counts as a tie and gets the mean of the two slopes.
    input: the gradient of leaky_relu(x=[-1e-17], negative_slope=0.25) in float32, in mode prim
    actual: "[0.875]"
    expected: "[0.25]"
  - framework: mindspore
    versions: [2.10.0]
    findings: "*/float64/value"
    summary: The slope is rounded to float32, so a float64 result is good to about seven digits only.
    input: leaky_relu(x=[-1], negative_slope=0.1) in float64
    actual: "[-0.10000000149011612]"
    expected: "[-0.1]"
