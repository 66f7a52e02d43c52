op: corrcoef
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/float16/value
    summary: In float16 a sum of squares over 50,000 observations overflows, so the diagonal is NaN.
    input: "torch.corrcoef(x) with x of shape [3, 50257], uniform between -3 and 3, in float16"
    actual: "nan on the diagonal"
    expected: "1 on the diagonal"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/dtype
    summary: A single row gives float32, whatever dtype is asked for.
    input: mindspore.numpy.corrcoef([[1, 2, 4]], dtype=float64)
    actual: "float32"
    expected: "float64"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: A NaN or an infinity in one row spoils the coefficients of all rows.
    input: mindspore.numpy.corrcoef([[1, 2, 4], [1, 3, 2], [nan, 1, 2]])[0, 1]
    actual: "nan"
    expected: "0.32732684"
  - framework: mindspore
    versions: [2.10.0]
    findings: grad2/*/value
    summary: The second derivative is silently zero.
    input: the second derivative of mindspore.numpy.corrcoef([[1, 2, 4], [1, 3, 2]])[0, 1] by the first element
    actual: "0"
    expected: "-0.15364"
