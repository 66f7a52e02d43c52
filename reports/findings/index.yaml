op: index
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [raises/*/crash, raises/*/accepted]
    summary: Indices are not checked, so one out of range reads outside the tensor.
    input: x[rows, columns] with x of shape [2, 3], and rows [2] or [1000000000]
    actual: a stray number, and SIGSEGV
    expected: an exception
  - framework: mindspore
    versions: [2.10.0]
    findings: grad/*/exception
    when: empty
    summary: The gradient raises where nothing is selected.
    input: the gradient of x[rows] with empty rows
    actual: "RuntimeError: For 'UnsortedSegmentSum', loop_size_ should be greater than 0"
    expected: zeros
