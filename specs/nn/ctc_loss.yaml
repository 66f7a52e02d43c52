op: ctc_loss
summary: The negative log-probability of a label sequence, summed over its alignments with the frames.
kind: normalisation
dims: {T: [7, 4], N: [3, 1], C: [4, 2], S: [3, 1]}
args:
  log_probs: {dtypes: floats, shape: [T, N, C], make: ctc.normalised}
  targets: {shape: [N, S], index: C - 1, make: ctc.without_blank}
  input_lengths: {shape: [N], index: 2, make: ctc.input_lengths}
  target_lengths: {shape: [N], index: S + 1, make: ctc.target_lengths}
  blank: {values: [0, =C - 1], default: 0}
  zero_infinity: {values: [false, true], default: false}
  reduction: {values: [none, mean, sum], default: mean}
skip: {long: The reference sums over all alignments and so takes exponential time.}
real_sizes: [{N: 33}]
reference: ctc.ctc_loss
calls:
  torch: >-
    torch.nn.functional.ctc_loss(log_probs, targets, input_lengths, target_lengths, blank=blank,
    zero_infinity=zero_infinity, reduction=reduction)
  # Older releases have no zero_infinity, and are still judged where it is false.
  paddle: >-
    paddle.nn.functional.ctc_loss(log_probs, cast(targets, int32), input_lengths, target_lengths, blank=blank,
    zero_infinity=zero_infinity, reduction=reduction) if zero_infinity else
    paddle.nn.functional.ctc_loss(log_probs, cast(targets, int32), input_lengths, target_lengths, blank=blank,
    reduction=reduction)
  mindspore: >-
    mindspore.ops.ctc_loss(log_probs, targets, input_lengths, target_lengths, blank=blank, zero_infinity=zero_infinity,
    reduction=reduction)[0]
  jax: {absent: It has no losses.}
conventions:
  through_softmax:
    summary: The derivative is by the logits, as if a log-softmax came first.
    source: The docstring of paddle.nn.functional.ctc_loss in 3.3.1.
    frameworks: [paddle]
    set: {renormalise: true}
examples:
  - {log_probs: [[[-0.6931471805599453, -0.6931471805599453]]], targets: [[1]], input_lengths: [1], target_lengths: [1],
     expect: 0.6931471805599453}
