op: scatter_nd_reduce
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: "output/*/exception"
    summary: With no indices, the empty updates are broadcast against the tensor.
    input: paddle.scatter_nd_add([1, 2, 3], index, updates) with shapes [0, 1] and [0]
    actual: "ValueError: Broadcast dimension mismatch"
    expected: "[1, 2, 3]"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["grad/*/value", "grad2/*/value"]
    summary: The gradient of a product by its updates leaves out the other updates to the same place.
    input: the gradient by the updates of tensor_scatter_mul([2], [[0], [0]], [3, 5])
    actual: "[2, 2]"
    expected: "[10, 6]"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/exception"
    summary: An empty tensor makes the kernel fail.
    input: tensor_scatter_add on shapes [0, 3], [0, 2] and [0]
    actual: "RuntimeError: it's memcpy_s function run error"
    expected: "shape [0, 3]"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*/nan"
    summary: A maximum or minimum drops a NaN among the updates.
    input: tensor_scatter_max([1], [[0]], [nan])
    actual: "1"
    expected: "nan"
