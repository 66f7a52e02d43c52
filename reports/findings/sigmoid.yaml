op: sigmoid
defects:
  - framework: torch
    versions: [2.13.0]
    findings: ["output/complex*/nan", "grad/complex*/nan"]
    summary: For complex input the result is NaN where exp(-x) overflows.
    input: sigmoid(x=[-200+1j] * 8) in complex64
    actual: "[nan+nanj] * 8"
    expected: "[0.0+0.0j] * 8"
  - framework: paddle
    versions: [3.3.1]
    findings: grad2/complex*/value
    summary: The complex second derivative lacks a conjugate.
    input: the second derivative of sigmoid(x=[0.5+1j]) in complex64
    actual: "[-0.05060218-0.17053735j]"
    expected: "[-0.1301198+0.12129469j]"
  - framework: paddle
    versions: [3.3.1]
    findings: ["output/complex128/value", "grad/complex128/value", "jvp/complex128/value"]
    summary: complex128 results are good to about seven digits only, as for exp.
    input: sigmoid(x=[0.5+1j]) in complex128
    actual: "[0.6562103552211683+0.25225035185292005j]"
    expected: "[0.6562103462512944+0.252250351349282j]"
  - framework: paddle
    versions: [3.3.1]
    findings: ["output/complex*/nan", "grad/complex*/nan"]
    summary: For complex input the result is NaN where exp(-x) overflows.
    input: sigmoid(x=[-200+1j] * 8) in complex64
    actual: "[nan+nanj] * 8"
    expected: "[0.0+0.0j] * 8"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["grad2/complex*/value", "jvp/complex*/value"]
    summary: The derivative of the complex gradient lacks a conjugate, which spoils second and forward derivatives.
    input: the forward derivative of sigmoid(x=[0.5+1j]) in complex64
    actual: "[0.28922856+0.07880824j]"
    expected: "[0.28922856-0.07880823j]"
