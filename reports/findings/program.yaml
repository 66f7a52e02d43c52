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
    when: ["compile full*+cumulative_sum", "compile ones*+cumulative_sum", "compile zeros*+cumulative_sum", "compile is*inf+*cumulative_sum"]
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
    findings: output/*/exception
    when: "compile * CppCompileError*_masked_reduce(*VecMask*"
    summary: Inductor's C++ for the maximum or minimum of a bitwise or logical result mixes masks of two types, and does not compile.
    input: "torch.max(x & y, -1, True) with x = [[False, True]] and y = [[True, True]]"
    actual: "CppCompileError: no matching function for call to 'max_masked_reduce'"
    expected: "[[True]], at index 1"
  - framework: torch
    versions: [2.13.0]
    findings: output/*/exception
    when: ["compile *+copy_ CppCompileError*VecMask*", "compile * CppCompileError*operands to '?:'*VecMask*"]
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
    findings: [output/*/exception, output/*/dtype]
    when: ["graph any+*", "graph all+*", "prim any+*", "prim all+*"]
    summary: In a static graph, any and all declare the dtype of their input but give bool, so the next call raises, or has the wrong dtype.
    input: "paddle.cast(paddle.any(x), float32) with x = [0] in float32, in a static program"
    actual: "ValueError: (InvalidArgument) The type of data we are trying to retrieve (float32) does not match the type of data (bool)"
    expected: "0.0"
  - framework: paddle
    versions: [3.3.1]
    findings: grad/*/value
    when: ["eager *slice+copy_", "eager *slice+add", "eager *slice+index_add"]
    summary: A write through a slice changes its base, but the base's gradient silently takes no account of it.
    input: "v = x * 1; paddle.assign(y, v[1:]), and then the gradients of v.sum(), with x = [4, 5] and y = [7]"
    actual: "[1, 1] by x, and None by y"
    expected: "[1, 0] and [1]"
  - framework: torch
    versions: [2.13.0]
    findings: "grad/*/exception"
    when: "compile *pad* AssertionError*replication_pad2d_backward*"
    summary: "For a channels-last input, the compiled gradient of a replicating pad fails its own check of strides."
    input: "the gradient of pad(x, [1, 1, 1, 1], mode='replicate') with a channels-last x of shape [2, 2, 2, 2]"
    actual: "AssertionError: expected size 2==2, stride 1==4 at dim=1"
    expected: "4 in each element"
  - framework: torch
    versions: [2.13.0]
    findings: "output/*/value"
    when: "compile index_copy+*+clone"
    summary: "Under inductor, an index_copy of an input that is written later can come back as that input."
    input: "v = torch.index_copy(x, 1, [0], [[[-4]]]); x.clamp_(min=0.125); return v, v.clone() with x = [[[12]]]"
    actual: "v is [[[12]]]"
    expected: "[[[-4]]]"
  - framework: torch
    versions: [2.13.0]
    findings: "output/*/value"
    when: "compile diff+index_copy"
    summary: "Inductor does an index_copy in place though its source is the same tensor, and reads what it has overwritten."
    input: "v = x + 1; torch.index_copy(v, 0, [1, 0], v) with x = [1, 2]"
    actual: "[2, 2]"
    expected: "[3, 2]"
  - framework: torch
    versions: [2.13.0]
    findings: "output/*/value"
    when: "compile ones_like+cumulative_sum+index_copy"
    summary: "Inductor makes the cumsum of a constant an expanded tensor, and an index_copy on it then reaches several elements."
    input: "torch.index_copy(torch.ones_like(x).cumsum(1), -1, [0], [[[5], [6]], [[7], [8]]]) with x of shape [2, 2, 2]"
    actual: "[[[5, 5], [6, 6]], [[7, 7], [8, 8]]]"
    expected: "[[[5, 1], [6, 2]], [[7, 1], [8, 2]]]"
  - framework: torch
    versions: [2.13.0]
    findings: "grad/*/value"
    when: "compile hypot+*+copy_"
    summary: "The compiled backward pass computes a result again from an input that the function has since written."
    input: "v = torch.hypot(x, y).var(); y[:1].copy_(y[1:].clone()), and the gradient of v by x, with x = [9, 4] and y = [12, 8]"
    actual: "[2.315, -1.385]"
    expected: "[3.633, -2.708]"
  - framework: torch
    versions: [2.13.0]
    findings: "grad/*/exception"
    when: "compile multiply RuntimeError*modified by an inplace*"
    summary: "A compiled function that multiplies its input in place has no gradient by the other factor."
    input: "the gradient by y of x.mul_(y) with x = [2] and y = [3]"
    actual: "RuntimeError: one of the variables needed for gradient computation has been modified by an inplace operation"
    expected: "[2]"
  - framework: torch
    versions: [2.13.0]
    findings: "output/*/exception"
    when: "compile arange+* CppCompileError*Vectorized<bool>*no member named*"
    summary: "Inductor's C++ for the truth of a floating-point arange does not compile."
    input: "torch.arange(1, 3, dtype=torch.float32).any()"
    actual: "CppCompileError: 'struct Vectorized<bool>' has no member named 'cast'"
    expected: "True"
  - framework: torch
    versions: [2.13.0]
    findings: "output/*/exception"
    when: "compile unfold+* BackendCompilerFailed*internal overlap*"
    summary: "A compiled write through unfold is refused as overlapping, though there is only one window."
    input: "x.unfold(-1, 3, 1).floor_() with x = [-3, -8, -5]"
    actual: "RuntimeError: functionalization encountered a tensor being mutated that has internal overlap"
    expected: "[[-3, -8, -5]]"
  - framework: torch
    versions: [2.13.0]
    findings: "output/*/exception"
    when: "compile *+index_add RuntimeError*single memory location*"
    summary: "Inductor does an index_add in place though its source is the same tensor, and the kernel refuses that."
    input: "v = torch.cumsum(x, -1); torch.index_add(v, 0, [0], v) with x = [[True]]"
    actual: "RuntimeError: unsupported operation: some elements of the input tensor and the written-to tensor refer to a single memory location"
    expected: "[[2]]"
  - framework: torch
    versions: [2.13.0]
    findings: "output/*/exception"
    when: "compile eye+*maximum InductorError*not comparable*"
    summary: "Inductor raises on the maximum of a constant of bools."
    input: "v = torch.eye(2, dtype=torch.bool); torch.maximum(v, v)"
    actual: "InductorError: ValueError: The argument 'False' is not comparable."
    expected: "v"
  - framework: torch
    versions: [2.13.0]
    findings: "output/*/exception"
    when: "compile *matmul*add+softmax IndexError*"
    summary: "Inductor rewrites products around a softmax as attention, which refuses a mask of one axis."
    input: "softmax(q @ k.permute(0, 1, 3, 2) / 0.5 + mask, -2) @ v with tensors of shape [1, 1, 2, 2] and a mask of shape [2]"
    actual: "IndexError: Dimension out of range (expected to be in range of [-1, 0], but got -2)"
    expected: "a result"
  - framework: torch
    versions: [2.13.0]
    findings: "output/*/value"
    when: "compile add+exp+sum+divide"
    summary: "A softmax that is written out, of a transposed tensor plus a contiguous one, divides another row's numerators by a row's sum."
    input: "v = (x + y).exp(); v / v.sum(-1, True) with x = torch.zeros(8, 2).t() and y = [[0] * 8, [1] * 8]"
    actual: "0.3398 in the first row"
    expected: "0.125"
  - framework: paddle
    versions: [3.3.1]
    findings: "grad/*/value"
    when: "* batch_norm"
    summary: "A weight of batch_norm without a bias silently gets no gradient."
    input: "the gradient by the weight of batch_norm([[3]], [0], [1], weight=[1], epsilon=0)"
    actual: "None"
    expected: "[3]"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/*int*/value"
    when: "* bitwise_invert+*"
    summary: "The operator ~ is logical negation for integers too, so what follows it is wrong."
    input: "mindspore.ops.any(~x, -1) with x = [68] in uint8"
    actual: "False"
    expected: "True"
