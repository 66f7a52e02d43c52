op: index_select
defects:
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/exception
    summary: The gradient raises where nothing is selected.
    needs: empty
    input: the gradient of mindspore.ops.index_select([0, 1, 2], 0, index) with an empty index
    actual: "RuntimeError: For 'UnsortedSegmentSum', loop_size_ should be greater than 0"
    expected: "[0, 0, 0]"
