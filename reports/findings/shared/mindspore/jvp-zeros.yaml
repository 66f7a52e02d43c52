summary: mindspore.jvp silently gives zeros.
versions: [2.10.0]
operators:
  - op: channel_shuffle
    findings: jvp/*/value
    input: jvp of channel_shuffle([[[[1]], [[2]]]], 2) along ones
    actual: "[0, 0]"
    expected: "[1, 1]"
  - op: householder_product
    findings: "jvp/*/value"
    input: mindspore.ops.orgqr([[1], [1]], [1]) with tangents of ones
    actual: "[[0], [0]]"
    expected: "[[-1], [-2]]"
  - op: lstsq
    findings: "jvp/*/value"
    input: mindspore.ops.lstsq([[2]], [[6]]) with tangents of ones
    actual: "0"
    expected: "-1"
  - op: lu_factor
    findings: "jvp/*/value"
    input: lu_factor/float32/ordinary/4x4/a=invertible
    actual: "0"
    expected: "-1.2763873"
  - op: stft
    findings: "jvp/*/value"
    input: mindspore.ops.stft on float32 shape [2, 21], n_fft=8, hop_length=3
    actual: "0"
    expected: "-1.0364947+13.083045j"
