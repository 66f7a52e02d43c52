summary: For complex input the backward pass of the gradient misplaces a conjugate, which spoils the second derivative and the JVP.
versions: [2.10.0]
operators:
  - op: acosh
    findings: [grad2/complex*/value, jvp/complex*/value]
    input: second derivative of mindspore.ops.acosh(x) at x = 0.5+1j in complex128
    actual: "0.2929104352200765-0.2585761238363108j"
    expected: "0.37148165072455275-0.12107649670347742j"
  - op: asinh
    findings: [grad2/complex*/value, jvp/complex*/value]
    input: second derivative of mindspore.ops.asinh(x) at x = 0.5+1j in complex128
    actual: "0.2114722246906034-1.047197983192502j"
    expected: "-0.6793921903470043-0.8244818794331004j"
  - op: atan
    findings: [grad2/complex*/value, jvp/complex*/value]
    input: second derivative of mindspore.ops.atan(x) at x = 0.5+1j in complex128
    actual: "1.7162629757785468+1.217993079584775j"
    expected: "-0.05536332179930796-2.1038062283737022j"
  - op: rsqrt
    findings: [grad2/complex*/value, jvp/complex*/value]
    input: second derivative of mindspore.ops.rsqrt(x) at x = 0.5+1j in complex128
    actual: "0.48269751851442627+0.2983234727271471j"
    expected: "-0.5282772892903734+0.20716393117525275j"
  - op: sigmoid
    findings: ["grad2/complex*/value", "jvp/complex*/value"]
    detail: The derivative of the complex gradient lacks a conjugate, which spoils second and forward derivatives.
    input: the forward derivative of sigmoid(x=[0.5+1j]) in complex64
    actual: "[0.28922856+0.07880824j]"
    expected: "[0.28922856-0.07880823j]"
  - op: sqrt
    findings: grad2/complex*/value
    detail: For complex input the second derivative lacks a conjugate.
    input: second derivative of mindspore.ops.sqrt(x) at x = 0.5+1j in complex128
    actual: "-0.17989074399478674-0.11117859405028423j"
    expected: "0.018991571156644647-0.2106197516259999j"
  - op: tanh
    findings: [grad2/complex*/value, jvp/complex*/value]
    input: second derivative of mindspore.ops.tanh(x) at x = 0.5+1j in complex128
    actual: "1.540359191716831-4.419343572061314j"
    expected: "-3.891130036736524-2.6004636287848784j"
