op: square
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: grad2/complex*/value
    summary: The second derivative of complex input lacks a conjugation.
    input: the gradient of the gradient of paddle.square(x) at x = [1] in complex64, with cotangents 1 and then 1j
    actual: "[2j]"
    expected: "[-2j]"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/complex*/value
    summary: In prim mode the gradient of complex input lacks the conjugation of x.
    input: case square/complex64/ordinary/0d, at x = 1.7315209-1.7146859j
    actual: "5.807967+1.5349398j"
    expected: "-1.478123+5.8226867j"
