op: program
defects:
  - framework: torch
    versions: [2.13.0]
    findings: output/*/value
    when: "compile *clone*copy_"
    summary: Inductor leaves out a clone that a write into its source needs, and reads what it has overwritten.
    input: "x[9:18].copy_(x[6:15].clone()) with x of shape [18, 2] in float32"
    actual: "x[17] holds the former x[11]"
    expected: "the former x[14]"
    link: https://github.com/pytorch/pytorch/issues/197829
  - framework: torch
    versions: [2.13.0]
    findings: output/*/value
    when: "compile *roll*subtract"
    summary: Inductor fuses a roll of an input into a second write to that input, and reads what it has overwritten.
    input: "x.index_fill_(2, [0, 0], 2); x.sub_(torch.roll(x, -1, -1)) with the squares of 0 to 15 in the shape [2, 2, 2, 2]"
    actual: "x[0, 0] is [[0, 2], [-5, 14]] afterwards"
    expected: "[[0, 0], [-5, 5]]"
  - framework: torch
    versions: [2.13.0]
    findings: [output/*/value, grad/*/value]
    when: "compile *matmul*softmax*"
    summary: Inductor takes a softmax over the queries for one over the keys, and rewrites the products around it as attention.
    input: "softmax(q @ q.mT, -2) @ q with q = x.permute(0, 2, 1, 3) and x = [[[[1, -4]], [[-1, -1]]]] in float32"
    actual: "-3.1931758 in the last element"
    expected: "-0.26894474"
    link: https://github.com/pytorch/pytorch/issues/196468
  - framework: torch
    versions: [2.13.0]
    findings: [output/*/value, grad/*/value]
    when: "compile matmul+add"
    summary: Inductor fuses a product and an add into addmm, and drops the add's alpha.
    input: "torch.add([[0]], [[2, 1]] @ [[4, -3], [-8, -5]], alpha=2) in float32"
    actual: "[[0, -11]]"
    expected: "[[0, -22]]"
  - framework: torch
    versions: [2.13.0]
    findings: grad/*float16/nan
    when: ["compile *+max", "compile *+min"]
    summary: Under inductor, the gradient of the maximum of a half-precision result is NaN where that result had to be rounded.
    input: "the gradient by x of (x * y).amax(-1) with x = [0.334, -1.246] and y = [0.828, 1.529] in float16"
    actual: "[nan, nan]"
    expected: "[0.828, 0]"
  - framework: torch
    versions: [2.13.0]
    findings: output/*/value
    when: ["compile *+argmax", "compile *+argmin"]
    summary: After a fused call on a strided tensor, a flat argmax or argmin counts in the order of memory.
    input: "torch.argmin(-x) with x = [[4, 7, -8, -5, -5], [-1, 1, -4, -2, 4]], stored transposed"
    actual: "2"
    expected: "1"
    link: https://github.com/pytorch/pytorch/issues/193751
  - framework: torch
    versions: [2.13.0]
    findings: [output/*int8/value, output/*int8/exception]
    when: ["compile abs+*", "compile *+abs+*"]
    summary: Inductor leaves the abs of an 8-bit integer in a wider, signed type, so the calls that follow do not wrap, or do not compile.
    input: "-torch.abs(x) >= 217 with x = [39] in uint8"
    actual: "[False]"
    expected: "[True]"
    link: https://github.com/pytorch/pytorch/issues/187018
  - framework: torch
    versions: [2.13.0]
    findings: output/*/dtype
    when: ["compile full*+cumulative_sum", "compile ones*+cumulative_sum", "compile zeros*+cumulative_sum"]
    summary: Inductor's rewrite of the cumsum of a constant ignores dtype=.
    input: "torch.cumsum(torch.full([1, 1], 3.0), 1, dtype=torch.float16)"
    actual: dtype float32
    expected: dtype float16
    link: https://github.com/pytorch/pytorch/issues/189518
  - framework: torch
    versions: [2.13.0]
    findings: output/float64/exception
    when: "compile *+min CppCompileError*"
    summary: Inductor's C++ for the minimum and its index over a comparison of float64 does not compile.
    input: "torch.min(x < y, 0) with x = [4, 4] and y = [-8, -12] in float64"
    actual: CppCompileError
    expected: "False, at index 0"
  - framework: torch
    versions: [2.13.0]
    findings: output/bool/exception
    when: "compile * CppCompileError*_masked_reduce(*VecMask*"
    summary: Inductor's C++ for the maximum and its index over a bitwise result of bools mixes masks of two types, and does not compile.
    input: "torch.max(x & y, -1, True) with x = [[False, True]] and y = [[True, True]]"
    actual: "CppCompileError: no matching function for call to 'max_masked_reduce'"
    expected: "[[True]], at index 1"
  - framework: torch
    versions: [2.13.0]
    findings: output/*/exception
    when: "compile *+copy_ CppCompileError*"
    summary: Inductor's C++ for a write into part of a comparison's result mixes masks of two types, and does not compile.
    input: "v = x < y; v[:, 1:2].copy_(v[:, 1:2].clone()) with x of shape [2] and a transposed y of shape [2, 2] in int8"
    actual: CppCompileError
    expected: x < y
  - framework: torch
    versions: [2.13.0]
    findings: grad/*/exception
    when: "compile *+copy_ AssertionError: expected size*stride*"
    summary: After a write into a transposed intermediate result, the compiled gradient fails its own check of strides.
    input: "the gradient of v = -x; v.copy_(v.clone()) with a transposed x of shape [2, 2, 2]"
    actual: "AssertionError: expected size 2==2, stride 1==2 at dim=1"
    expected: minus the cotangent
  - framework: torch
    versions: [2.13.0]
    findings: output/*/value
    when: "* unfold+*_scatter"
    summary: The result of select_scatter keeps the strides of an input that overlaps itself, so one write reaches several elements.
    input: "torch.select_scatter(x.unfold(0, 4, 1), [1, 1], -1, 0) with x = [4, 0, 3, 3, 3]"
    actual: "[[1, 1, 3, 3], [1, 3, 3, 3]]"
    expected: "[[1, 0, 3, 3], [1, 3, 3, 3]]"
  - framework: torch
    versions: [2.13.0]
    findings: grad/*/value
    when: "compile *+unfold"
    summary: Where a compiled function returns overlapping windows of an intermediate result, their cotangents are not added up.
    input: "the gradient of x.clone().unfold(0, 4, 3) with x of shape [7] and the cotangent [[1, 2.5, 1.5, -1], [0.5, 0.5, 0.5, 2.5]]"
    actual: "1.0 at index 3"
    expected: "-0.5"
  - framework: paddle
    versions: [3.3.1]
    findings: [output/*/value, output/*/mutation, output/*/exception]
    when: writes=astype
    summary: cast_ on a view writes the new dtype's bits into its base, or raises if the view is strided.
    input: "v = paddle.reshape(x, [2, 3]); v.cast_(float32), with x = [1, 2, 3, 4, 5, 6] in int32"
    actual: "x[5] is 1086324736 afterwards"
    expected: "6"
    link: https://github.com/PaddlePaddle/Paddle/issues/72654
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/exception
    when: ["graph any+*", "graph all+*", "prim any+*", "prim all+*"]
    summary: In a static graph, any and all declare the dtype of their input but give bool, so the next call raises.
    input: "paddle.cast(paddle.any(x), float32) with x = [0] in float32, in a static program"
    actual: "ValueError: (InvalidArgument) The type of data we are trying to retrieve (float32) does not match the type of data (bool)"
    expected: "0.0"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/*/value
    when: ["eager *slice+copy_", "eager *slice+add"]
    summary: A write through a slice changes its base, but the base's gradient silently takes no account of it.
    input: "v = x * 1; paddle.assign(y, v[1:]), and then the gradients of v.sum(), with x = [4, 5] and y = [7]"
    actual: "[1, 1] by x, and None by y"
    expected: "[1, 0] and [1]"
