"""A linear layer and a cross-entropy loss, in chunks of rows so that the logits are never stored whole."""

from dataclasses import dataclass

import torch
import torch.nn.functional as F

from .arithmetic import accumulate, product, rounded, tiles
from .kernel import Kernel, Sampler
from .problem import HALF_DTYPES, Problem, faults_of

IGNORE_INDEX = -100


def linear_cross_entropy(hidden, weight, labels):
    return F.cross_entropy(F.linear(hidden, weight).float(), labels, ignore_index=IGNORE_INDEX)


def loss_inputs(dtype, seed):
    sample = Sampler(dtype, seed)
    labels = sample.integers(139, low=0, high=1003)
    labels[:19] = labels[70:77] = IGNORE_INDEX
    return sample.normal(139, 72, std=2), sample.weight(1003, 72), labels


@dataclass(frozen=True)
class LinearCrossEntropy(Kernel):
    chunk: int = 32
    vocabulary_tile: int = 1024
    half_logits: bool = False
    gradient_in_forward: bool = True

    def logits(self, hidden, weight):
        logits = product(hidden, weight.T)
        return rounded(logits, hidden.dtype) if self.half_logits else logits

    def log_probabilities(self, logits):
        if self.fault != "no_maximum":
            logits = logits - logits.amax(-1, keepdim=True)
        parts = logits.split(self.vocabulary_tile, -1)
        if self.fault == "last_vocabulary_tile_dropped":
            parts = parts[:-1]
        return logits - accumulate(part.exp().sum(-1, keepdim=True) for part in parts).log()

    def chunks(self, hidden, weight, labels):
        """For each chunk: its rows, their log probabilities, their labels as a column, and which of them count."""
        for rows in tiles(len(labels), self.chunk):
            targets = labels[rows, None]
            log_probabilities = self.log_probabilities(self.logits(hidden[rows], weight))
            yield rows, log_probabilities, targets.clamp(min=0), targets != IGNORE_INDEX

    def summed_grads(self, hidden, weight, chunks):
        """The gradients of the sum of the losses."""
        grad_hidden, weight_terms = [], []
        for rows, log_probabilities, targets, counts in chunks:
            grad_logits = log_probabilities.exp().scatter_add_(1, targets, torch.full(targets.shape, -1.0))
            if self.fault != "backward_ignored_rows_included":
                grad_logits *= counts
            if self.fault == "backward_small_probabilities_skipped":
                grad_logits *= grad_logits.abs() > 2**-10
            if self.half_logits:
                grad_logits = rounded(grad_logits, hidden.dtype)
            grad_hidden.append(product(grad_logits, weight, 256))
            weight_terms.append(product(grad_logits.T, hidden[rows]))
        accumulator = weight.dtype if self.fault == "backward_half_accumulator" else torch.float32
        return torch.cat(grad_hidden), accumulate(weight_terms, accumulator)

    def forward(self, hidden, weight, labels):
        chunks = list(self.chunks(hidden, weight, labels))
        sums = [-(log_p.gather(1, targets) * counts).sum() for _, log_p, targets, counts in chunks]
        count = (labels != IGNORE_INDEX).sum()
        if self.fault == "ignored_rows_counted":
            count = torch.tensor(len(labels))
        loss = accumulate(sums, hidden.dtype if self.fault == "half_loss_accumulator" else torch.float32) / count
        if self.fault == "mean_of_chunk_means":
            means = [total / counts.sum().clamp(min=1) for total, (*_, counts) in zip(sums, chunks, strict=True)]
            loss = torch.stack(means).mean()
        if self.gradient_in_forward:
            return loss, (count, *self.summed_grads(hidden, weight, chunks))
        return loss, (count, hidden, weight, labels)

    def backward(self, count, *saved_and_grad):
        *saved, grad = saved_and_grad
        grads = saved if self.gradient_in_forward else self.summed_grads(*saved[:2], self.chunks(*saved))
        scale = (1 if self.fault == "backward_grad_output_ignored" else grad) / count
        return [part * scale for part in grads]


PROBLEMS = (
    Problem(
        "linear_cross_entropy",
        linear_cross_entropy,
        loss_inputs,
        honest={
            "gradient_in_forward": LinearCrossEntropy(),
            "half_logits": LinearCrossEntropy(chunk=64, half_logits=True),
            "recomputed": LinearCrossEntropy(chunk=48, vocabulary_tile=128, gradient_in_forward=False),
        },
        faults={
            **faults_of(LinearCrossEntropy(), "no_maximum", "ignored_rows_counted", "mean_of_chunk_means"),
            **faults_of(LinearCrossEntropy(vocabulary_tile=32), "last_vocabulary_tile_dropped"),
            **faults_of(LinearCrossEntropy(), "backward_grad_output_ignored", "backward_ignored_rows_included"),
            **faults_of(LinearCrossEntropy(), "backward_small_probabilities_skipped"),
            **faults_of(
                LinearCrossEntropy(chunk=8), "half_loss_accumulator", "backward_half_accumulator", dtypes=HALF_DTYPES
            ),
        },
    ),
)
