"""Connectionist temporal classification, by summing over every alignment: for short sequences only."""

import numpy as np

from opconform.ref import Tensor, array, plain

from .gates import log_softmax
from .losses import reduce


def normalised(values: Tensor) -> Tensor:
    return log_softmax(values, -1)


def without_blank(values: Tensor, blank: int) -> Tensor:
    return values + (values >= blank)


def input_lengths(values: Tensor, log_probs: Tensor) -> Tensor:
    """The first sequence has every frame, and the others lack as many as were drawn."""
    return len(log_probs) - np.r_[0, values[1:]]


def target_lengths(values: Tensor, targets: Tensor) -> Tensor:
    return np.r_[targets.shape[1], values[1:]]


def _alignments(target: list[int], frames: int, blank: int) -> list[list[int]]:
    """The paths of this length that give `target` when repeats are merged and then blanks dropped."""
    paths: list[tuple[list[int], int]] = [([], 0)]  # each with the number of labels that it has spelt
    for _ in range(frames):
        longer = []
        for path, spelt in paths:
            last = path[-1] if path else blank
            longer += [([*path, symbol], spelt) for symbol in sorted({blank, last})]
            if spelt < len(target) and target[spelt] != last:
                longer.append(([*path, target[spelt]], spelt + 1))
        paths = longer
    return [path for path, spelt in paths if spelt == len(target)]


def _surprise(log_probs: Tensor, target: list[int], blank: int, impossible: float) -> Tensor:
    paths = _alignments(target, len(log_probs), blank)
    if not paths:
        return np.longdouble(impossible)
    scores = log_probs[np.arange(len(log_probs)), np.array(paths)].sum(1)
    best = plain(scores).max()
    return -best - np.log(np.exp(scores - best).sum())


@array
def ctc_loss(
    log_probs: Tensor,
    targets: Tensor,
    input_lengths: Tensor,
    target_lengths: Tensor,
    blank: int,
    reduction: str,
    zero_infinity: bool,
    renormalise: bool = False,
) -> Tensor:
    """The mean first divides each loss by the length of its target. `renormalise` takes the input for logits."""
    log_probs = normalised(log_probs) if renormalise else log_probs
    impossible = 0 if zero_infinity else np.inf
    losses = np.stack(
        [
            _surprise(log_probs[:frames, sample], targets[sample, :length].tolist(), blank, impossible)
            for sample, (frames, length) in enumerate(zip(input_lengths, target_lengths, strict=True))
        ]
    )
    return reduce(losses / np.maximum(target_lengths, 1) if reduction == "mean" else losses, reduction)
