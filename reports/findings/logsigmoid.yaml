op: logsigmoid
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: ["output/complex64/overflow", "grad/complex64/nan"]
    summary: For complex input exp(-x) overflows when the real part is far below 0.
    input: logsigmoid(x=[-100+1j]) in complex64
    actual: "[-inf+0.7853982j]"
    expected: "[-100.0+1.0j]"
  - framework: paddle
    versions: [3.3.1]
    findings: "*/complex128/value"
    summary: complex128 results are good to about seven digits only, as for exp.
    input: logsigmoid(x=[0.5+1j]) in complex128
    actual: "[-0.35236472814302455+0.36699029577716386j]"
    expected: "[-0.35236474030946074+0.3669902996865045j]"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float*/nan
    summary: -inf gives NaN.
    input: logsigmoid(x=[-inf]) in float32
    actual: "[nan]"
    expected: "[-inf]"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["output/*/overflow", "grad/*/nan", "jvp/*/nan", "grad2/*/overflow", "grad/complex*/value"]
    summary: >-
      It is computed as log(sigmoid(x)), so where the sigmoid underflows the result is -inf and the derivatives are
      lost.
    input: logsigmoid(x=[-200]) in float32
    actual: "[-inf]"
    expected: "[-200.0]"
  - framework: mindspore
    versions: [2.10.0]
    findings: jvp/complex*/value
    summary: The complex forward derivative conjugates the tangent.
    input: mindspore.jvp of mindspore.ops.logsigmoid at [0.5+1j] along [1j], in complex64
    actual: "[-0.25225034-0.34378964j]"
    expected: "[0.25225034+0.34378967j]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/complex*/crash
    summary: The complex second derivative kills the process.
    input: the second derivative of logsigmoid(x=[0.5+1j, 1+1j]) in complex64
    actual: "the worker died of SIGSEGV"
    expected: "[-0.28922856-0.07880823j, -0.21123564-0.11391559j]"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/complex*/exception
    summary: The complex gradient raises for an empty tensor.
    input: the gradient of mindspore.ops.logsigmoid for a complex64 x of shape [2, 0]
    actual: "a RuntimeError from CreateKernel"
    expected: "an empty gradient"
  - framework: jax
    versions: [0.10.2]
    findings: grad/complex*/value
    summary: >-
      The derivative subtracts the result, whose phase is wrapped, from the input, so a large imaginary part leaves a
      wrong phase.
    input: jax.grad(jax.nn.log_sigmoid, holomorphic=True)(x) at x = -100+1e10j in complex64
    actual: "0.87311965+0.48750603j"
    expected: "1.0+1.8e-44j"
  - framework: jax
    versions: [0.10.2]
    findings: output/complex*/nan
    summary: logaddexp doubles its larger operand, which overflows in the upper half of the range.
    input: jax.nn.log_sigmoid(x) at x = -0.75+3.4028235e38j in complex64
    actual: "nan+nanj"
    expected: "-1.1037733-0.37511023j"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/float*/value
    summary: The result is wrong where exp(x) has just left the normal range.
    input: mindspore.ops.logsigmoid([-88.22284]) in float32
    actual: "-87.68454"
    expected: "-88.22284"
