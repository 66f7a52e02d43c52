op: cross_entropy
defects:
  - framework: paddle
    versions: [3.3.1]
    findings: [output/*/value, output/*/overflow]
    summary: The logits less their largest are clipped at -64, so the loss cannot exceed about 64.
    input: cross_entropy(x=[[0, -100]], labels=[1]) in float32
    actual: "64.0"
    expected: "100.0"
    link: https://github.com/PaddlePaddle/Paddle/issues/20994
  - framework: paddle
    versions: [3.3.1]
    findings: ["output/*/value", "grad/*/value"]
    summary: With label_smoothing and an ignore_index from 0 up, the mean also divides by the number of classes.
    input: cross_entropy(x=[[0, 0, 0, 0]], labels=[0], ignore_index=1, label_smoothing=0.1) in float32
    actual: "0.34657356"
    expected: "1.3862944"
  - framework: paddle
    versions: [3.3.1]
    findings: output/*/shape
    summary: >-
      With label_smoothing and hard labels, the unreduced result has a further axis; the docstring promises the labels'
      shape.
    input: cross_entropy(x=[[0, 0], [0, 0]], labels=[0, 1], reduction=none, label_smoothing=0.1) in float32
    actual: "[[0.6931472], [0.6931472]]"
    expected: "[0.6931472, 0.6931472]"
  - framework: mindspore
    versions: [2.10.0]
    findings: "*/float64/value"
    summary: label_smoothing is rounded to float32, so a float64 result is good to about seven digits only.
    input: cross_entropy(x=[[0, 1]], labels=[0], weight=[1, 1], label_smoothing=0.1) in float64
    actual: "1.2632616574194786"
    expected: "1.2632616875182228"
  - framework: mindspore
    versions: [2.10.0]
    findings: ["grad2/*/exception", "jvp/*/exception"]
    summary: Differentiating the gradient raises an internal error about a null pointer.
    input: the forward derivative of cross_entropy(x=[[0, 1]], labels=[0], weight=[1, 1]) in float32, along ones
    actual: "RuntimeError: Bprop \"GatherDGradV2\" encounter a problem: [The pointer[value] is null."
    expected: "a result"
  - framework: mindspore
    versions: [2.10.0]
    findings: output/*/nan
    summary: >-
      A logit of -inf, as in a masked class, gives NaN: the smoothing term is multiplied by 0 rather than left out.
    input: cross_entropy(x=[[0, -inf, 0]], labels=[0], weight=[1, 1, 1]) in float32
    actual: "nan"
    expected: "0.6931472"
  - framework: paddle
    versions: [3.3.1]
    findings: output/float64/nan
    summary: >-
      With label_smoothing, a batch whose labels are all ignored gets a loss that is neither NaN nor zero.
    input: >-
      paddle.nn.functional.cross_entropy(x, labels, ignore_index=1, reduction='mean', label_smoothing=0.1) at x =
      [[0.1, -0.9]], labels = [1] in float64
    actual: "0.6316308360481607"
    expected: "nan"
  - framework: torch
    versions: [2.13.0]
    findings: "output/float16/overflow"
    summary: In float16 the losses, or the terms of label smoothing, are summed into float16 before the division.
    input: cross_entropy on zeros of shape [60000, 3] in float16, with the mean
    actual: "inf"
    expected: "1.099"
    link: https://github.com/pytorch/pytorch/issues/85791
  - framework: torch
    versions: [2.13.0]
    findings: ["output/float16/nan", "grad/float16/value"]
    summary: In float16 the count of more than 65,504 rows overflows, so the mean is NaN and its gradient zero.
    input: cross_entropy on zeros of shape [65603, 3] in float16, with the mean
    actual: "nan, and a gradient of 0"
    expected: "1.099, and -1.016e-05 at each label"
  - framework: mindspore
    versions: [2.10.0]
    findings: "grad/float16/value"
    summary: In float16 the gradient of a mean over more than 65,504 elements is zero.
    input: the gradient of mindspore.ops.cross_entropy on zeros of shape [65603, 3] in float16
    actual: "0"
    expected: "-1.016e-05 at each label"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/float16/overflow"
    summary: In float16 the terms of label smoothing are summed into float16 before the division.
    input: mindspore.ops.cross_entropy on zeros of shape [129, 255] in float16, with label_smoothing=0.1
    actual: "inf"
    expected: "5.54"
  - framework: mindspore
    versions: [2.10.0]
    findings: "output/float16/nan"
    summary: In float16 a vocabulary gives NaN, since the sum for label smoothing overflows and is multiplied by 0.
    input: >-
      mindspore.ops.cross_entropy on zeros of shape [1, 50257] in float16, with weights of 1 and reduction='none'
    actual: "nan"
    expected: "10.83"
  - framework: paddle
    versions: [3.3.1]
    findings: ["output/*/exception", "output/*/value", "grad/*/value"]
    summary: label_smoothing takes the classes from the last axis, whatever `axis` says. Hard labels then raise.
    input: cross_entropy of zeros and soft labels of 0.5, both of shape [1, 2, 1], with axis=1 and label_smoothing=0.5
    actual: "1.040"
    expected: "0.6931"
  - framework: paddle
    versions: [3.3.1]
    findings: "output/*/exception"
    summary: With soft labels, the weights are applied along the last axis, whatever `axis` says.
    input: cross_entropy of zeros and soft labels of 0.5, both of shape [1, 2, 3], with weight=[1, 1] and axis=1
    actual: "ValueError: In operator matmul, the [2] dimension of Input(X) must be equal to the [0] dimension of Input(Y)"
    expected: "0.6931"
  - framework: paddle
    versions: [3.3.1]
    findings: "output/float64/value"
    summary: >-
      With soft labels, label_smoothing is rounded to float32, so a float64 result is good to about seven digits only.
    input: cross_entropy([[0, 1]], [[1, 0]], soft_label=True, label_smoothing=0.1) in float64
    actual: "1.2632616574194784"
    expected: "1.2632616875182228"
  - framework: paddle
    versions: [3.3.1]
    findings: "output/float32/nan"
    summary: >-
      With soft labels, a logit of inf in a row that fills a vector gives a finite loss, and in a shorter row NaN.
    input: cross_entropy([[inf, 0, ...]], [[0.0625, ...]], soft_label=True) with 16 classes
    actual: "2.773"
    expected: "nan"
