op: stft
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/exception"
    summary: A signal of exactly one frame raises an internal error.
    input: mindspore.ops.stft(ones(8), 8, hop_length=8, center=False, return_complex=True)
    actual: "RuntimeError: Framework Unexpected Exception Raised"
    expected: one frame, of shape [5, 1]
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/exception
    summary: In a static graph it raises when given a window, whose length it takes with len().
    input: "signal.stft(x, 8, hop_length=3, window=window) with x of shape [2, 21], in static mode"
    actual: "TypeError: object of type 'paddle.base.libpaddle.pir.Value' has no len()"
    expected: "the eager result"
  - framework: torch
    versions: [2.13.0]
    findings: "grad/complex*/exception"
    when: "dynamic"
    summary: "With dynamic shapes, the compiled gradient of a complex signal fails its own check of strides."
    input: "the case stft/complex128/dynamic/2x67+8/n_fft=8+hop_length=3+win_length=none+center=true+normalized=false+onesided=none"
    actual: "AssertionError: expected size 2==2, stride 64==184 at dim=0"
    expected: "a gradient"
