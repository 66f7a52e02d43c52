op: pixel_shuffle
defects:
  - framework: torch
    versions: [2.13.0]
    findings: grad/*/exception
    summary: The backward pass raises for an empty batch, since pixel_unshuffle leaves its shape unchanged.
    input: gradient of pixel_shuffle(x, 2) with x of shape [0, 8, 3, 2]
    actual: "RuntimeError: Function PixelShuffleBackward0 returned an invalid gradient"
    expected: "an empty gradient"
