summary: Under decomposition (prim) the gradient for complex input lacks a conjugate.
versions: [3.3.1]
operators:
  - op: cos
    findings: grad/complex*/value
    when: prim
    input: gradient of paddle.cos(x) at x = 0.5+1j in complex128, in prim mode
    actual: "-0.7397922644560138-1.0313360742545512j"
    expected: "-0.7397922644560138+1.0313360742545512j"
  - op: log
    findings: grad/complex*/value
    when: prim
    input: gradient of paddle.log(x) at x = 0.5+1j in complex128, in prim mode
    actual: "0.4-0.8j"
    expected: "0.4+0.8j"
  - op: multiply
    findings: grad/complex64+float32/value
    when: prim
    detail: In prim mode the gradient of the real factor of a complex product is wrong.
    input: case multiply/complex64+float32/ordinary/67+67, by y at x = -2.2321146+2.2575831j, y = 4.5640154
    actual: "4.8461933"
    expected: "-0.058982097"
  - op: square
    findings: grad/complex*/value
    when: prim
    detail: In prim mode the gradient of complex input lacks the conjugation of x.
    input: case square/complex64/ordinary/0d, at x = 1.7315209-1.7146859j
    actual: "5.807967+1.5349398j"
    expected: "-1.478123+5.8226867j"
