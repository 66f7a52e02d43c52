summary: The complex128 exponential has the accuracy of float32.
versions: [3.3.1]
operators:
  - op: exp
    findings: [output/complex128/value, grad/complex128/value, jvp/complex128/value]
    input: paddle.exp(x) at x = 0.5-1j in complex128
    actual: "0.8908078276417655-1.3873510209026563j"
    expected: "0.8908079042931286-1.3873511113297634j"
  - op: logsigmoid
    findings: "*/complex128/value"
    input: logsigmoid(x=[0.5+1j]) in complex128
    actual: "[-0.35236472814302455+0.36699029577716386j]"
    expected: "[-0.35236474030946074+0.3669902996865045j]"
  - op: sigmoid
    findings: ["output/complex128/value", "grad/complex128/value", "jvp/complex128/value"]
    input: sigmoid(x=[0.5+1j]) in complex128
    actual: "[0.6562103552211683+0.25225035185292005j]"
    expected: "[0.6562103462512944+0.252250351349282j]"
