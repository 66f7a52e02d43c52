op: scatter_nd_reduce
defects:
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
