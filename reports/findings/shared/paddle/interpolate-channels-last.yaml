summary: In a channels-last format, some options take the last axes for the spatial ones.
versions: [3.3.1]
operators:
  - op: interpolate
    findings: "output/*/shape"
    detail: In a channels-last format, mode="area" resizes the last axes, channels included.
    needs: channels_last
    input: interpolate of shape [1, 4, 4, 3] to [2, 2], with mode='area' and data_format='NHWC'
    actual: "shape [1, 4, 2, 2]"
    expected: "shape [1, 2, 2, 3]"
  - op: interpolate
    findings: "output/*/shape"
    detail: In a channels-last format, recompute_scale_factor takes the size from the last axes, channels included.
    needs: channels_last
    input: interpolate of shape [1, 4, 5, 3], with scale_factor=2, recompute_scale_factor=True and data_format='NHWC'
    actual: "shape [1, 10, 6, 3]"
    expected: "shape [1, 8, 10, 3]"
