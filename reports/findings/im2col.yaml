op: im2col
defects:
  - framework: jax
    versions: [0.10.2]
    findings: "*/*/nan"
    summary: The patches are cut by a convolution with ones and zeros, so a NaN or an infinity spreads over its patch.
    input: jax.lax.conv_general_dilated_patches of [[[[nan, 1]]]] with a window of 1 by 2
    actual: "[nan, nan]"
    expected: "[nan, 1]"
  - framework: jax
    versions: [0.10.2]
    findings: "*/complex*/value"
    summary: The complex convolution that cuts the patches adds and subtracts the parts, so copies are rounded.
    input: jax.lax.conv_general_dilated_patches of [[[[1e-10+1j]]]] in complex64 with a window of 1 by 1
    actual: "1j"
    expected: "1e-10+1j"
