summary: pixel_unshuffle leaves the shape of an empty batch unchanged.
versions: [2.13.0]
operators:
  - op: pixel_shuffle
    findings: grad/*/exception
    detail: The backward pass raises for an empty batch, since pixel_unshuffle leaves its shape unchanged.
    input: gradient of pixel_shuffle(x, 2) with x of shape [0, 8, 3, 2]
    actual: "RuntimeError: Function PixelShuffleBackward0 returned an invalid gradient"
    expected: "an empty gradient"
  - op: pixel_unshuffle
    findings: output/*/shape
    input: pixel_unshuffle(x, 2) with x of shape [0, 2, 6, 4]
    actual: "shape [0, 2, 6, 4]"
    expected: "shape [0, 8, 3, 2]"
