op: unsorted_segment_reduce
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/nan"
    summary: NaN in a segment is passed over.
    input: unsorted_segment_max([nan, 1], [0, 0], 1)
    actual: "1"
    expected: "nan"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/overflow"
    summary: The maximum of -inf, or the minimum of inf, is a finite number.
    input: unsorted_segment_max([-inf], [0], 1) in float32
    actual: "-3.4028235e+38"
    expected: "-inf"
