"""Losses and distances against SciPy, sums written out, and ONNX's node cases."""

import itertools

import numpy as np
import pytest
from scipy import special, stats
from scipy.spatial import distance

from reference_values import onnx_cases, reference

RNG = np.random.default_rng(0)
X, Y, Z = RNG.normal(size=(3, 6, 5)) * 2
P, Q = RNG.uniform(0.05, 0.95, (2, 6, 5))
BITS, COUNTS = RNG.integers(0, 2, (6, 5)), RNG.integers(0, 9, (6, 5))
SIGNS, LABELS, WEIGHT = 2 * BITS - 1, np.array([0, 1, 4, 2, 1, 3]), RNG.uniform(0.2, 3, 5)
ROW_SIGNS = np.array([1, -1, -1, 1, -1, -1])
COSINES = 1 - np.diag(distance.cdist(X, Y, "cosine"))
STIRLING = np.where(
    COUNTS > 1, special.xlogy(COUNTS, COUNTS / np.e) + special.xlogy(COUNTS > 1, 2 * np.pi * COUNTS) / 2, 0
)


def close(actual, expected):
    np.testing.assert_allclose(np.asarray(actual, float), expected, rtol=1e-12, atol=1e-14, strict=True)


def apart(a, b, p, eps=1e-6):
    return np.linalg.norm(a - b + eps, p, axis=-1)


LOSSES = [
    ("mse_loss", {"x": X, "target": Y}, np.square(X - Y)),
    ("l1_loss", {"x": X, "target": Y}, np.abs(X - Y)),
    ("huber_loss", {"x": X, "target": Y, "delta": 1.7}, special.huber(1.7, X - Y)),
    ("smooth_l1_loss", {"x": X, "target": Y, "beta": 1.7}, special.huber(1.7, X - Y) / 1.7),
    ("binary_cross_entropy", {"x": P, "target": BITS, "weight": Q}, -Q * stats.bernoulli.logpmf(BITS, P)),
    ("binary_cross_entropy", {"x": P, "target": Q}, -special.xlogy(Q, P) - special.xlog1py(1 - Q, -P)),
    ("binary_cross_entropy", {"x": [0, 1, 0], "target": [0, 1, 1]}, np.array([0, 0, np.inf])),
    (
        "binary_cross_entropy_with_logits",
        {"x": 300 * X, "target": Q, "weight": P, "pos_weight": WEIGHT},
        -P * (WEIGHT * Q * special.log_expit(300 * X) + (1 - Q) * special.log_expit(-300 * X)),
    ),
    (
        "multilabel_soft_margin_loss",
        {"x": X, "target": BITS, "weight": WEIGHT},
        -stats.bernoulli.logpmf(BITS, special.expit(X)) @ WEIGHT / 5,
    ),
    ("kl_div", {"x": np.log(P), "target": Q * BITS}, special.rel_entr(Q * BITS, P)),
    ("kl_div", {"x": np.log(P), "target": np.log(Q), "log_target": True}, special.rel_entr(Q, P)),
    (
        "poisson_nll_loss",
        {"x": X, "target": COUNTS},
        -stats.poisson.logpmf(COUNTS, np.exp(X)) - special.gammaln(COUNTS + 1),
    ),
    (
        "poisson_nll_loss",
        {"x": P, "target": COUNTS, "log_input": False, "full": True, "eps": 0.25},
        P - special.xlogy(COUNTS, P + 0.25) + STIRLING,
    ),
    (
        "gaussian_nll_loss",
        {"x": X, "target": Y, "var": P, "full": True, "eps": 0.4},
        -stats.norm.logpdf(Y, X, np.sqrt(P.clip(0.4))),
    ),
    ("hinge_embedding_loss", {"x": X, "target": SIGNS, "margin": 0.3}, BITS * X + (1 - BITS) * (0.3 - X).clip(0)),
    ("margin_ranking_loss", {"x": X, "y": Y, "target": SIGNS, "margin": 0.3}, (SIGNS * (Y - X) + 0.3).clip(0)),
    ("soft_margin_loss", {"x": 300 * X, "target": SIGNS}, -special.log_expit(SIGNS * 300 * X)),
    (
        "multi_margin_loss",
        {"x": X, "labels": LABELS, "p": 2, "margin": 0.3, "weight": WEIGHT},
        np.array(
            [
                WEIGHT[label] * sum(max(0, 0.3 - row[label] + other) ** 2 for other in np.delete(row, label)) / 5
                for row, label in zip(X, LABELS, strict=True)
            ]
        ),
    ),
    (
        "cosine_embedding_loss",
        {"x": X, "y": Y, "target": ROW_SIGNS, "margin": -0.2},
        np.where(ROW_SIGNS > 0, 1 - COSINES, (COSINES + 0.2).clip(0)),
    ),
    (
        "triplet_margin_loss",
        {"anchor": X, "positive": Y, "negative": Z},
        (apart(X, Y, 2) - apart(X, Z, 2) + 1).clip(0),
    ),
    (
        "triplet_margin_loss",
        {"anchor": X, "positive": Y, "negative": Z, "p": 3, "margin": 0.3, "swap": True},
        (apart(X, Y, 3) - np.minimum(apart(X, Z, 3), apart(Y, Z, 3)) + 0.3).clip(0),
    ),
]


@pytest.mark.parametrize(("op", "args", "losses"), LOSSES, ids=[row[0] for row in LOSSES])
def test_each_reduction(op, args, losses):
    close(reference(op, **args, reduction="none"), losses)
    close(reference(op, **args, reduction="sum"), losses.sum())
    close(reference(op, **args), losses.mean())


def test_batchmean_is_the_divergence():
    p, q = P / P.sum(1, keepdims=True), Q / Q.sum(1, keepdims=True)
    close(reference("kl_div", x=np.log(p), target=q, reduction="batchmean"), stats.entropy(q, p, axis=1).mean())


def test_label_smoothing_mixes_in_the_uniform_law():
    soft = 0.9 * np.eye(5)[LABELS] + 0.1 / 5
    losses = -(soft * special.log_softmax(X, 1)) @ WEIGHT * (LABELS != 1)
    args = {"x": X, "labels": LABELS, "weight": WEIGHT, "ignore_index": 1, "label_smoothing": 0.1}
    close(reference("cross_entropy", **args), losses.sum() / WEIGHT[LABELS[LABELS != 1]].sum())


def test_cosine_similarity():
    close(reference("cosine_similarity", x=X, y=Y), COSINES)
    close(reference("cosine_similarity", x=X.T, y=Y.T, axis=0), COSINES)
    close(reference("cosine_similarity", x=[[0, 0], [1, 0]], y=[[3, 4], [3, 4]], eps=2.0), np.array([0, 0.3]))


@pytest.mark.parametrize("p", [1.0, 2.0, 3.0, np.inf])
def test_pairwise_distance(p):
    expected = np.array([[distance.minkowski(a + 0.125, b, p)] for a, b in zip(X, Y, strict=True)])
    close(reference("pairwise_distance", x=X, y=Y, p=p, eps=0.125, keepdims=True), expected)


@pytest.mark.parametrize("blank", [0, 2])
def test_ctc_against_every_path(blank):
    log_probs = special.log_softmax(np.random.default_rng(1).normal(size=(5, 4, 3)), -1)
    targets = np.array([[0, 1, 1], [1, 1, 0], [0, 0, 0], [1, 0, 1]]) + (blank == 0)
    frames, lengths = [5, 4, 4, 3], [3, 2, 3, 0]
    chances = np.zeros(4)
    for n in range(4):
        for path in itertools.product(range(3), repeat=frames[n]):
            if [label for label, _ in itertools.groupby(path) if label != blank] == [*targets[n, : lengths[n]]]:
                chances[n] += np.exp(log_probs[range(frames[n]), n, path].sum())
    args = {"log_probs": log_probs, "targets": targets, "input_lengths": frames, "target_lengths": lengths}
    losses = -special.xlogy(1, chances)
    assert losses[2] == np.inf
    close(reference("ctc_loss", **args, blank=blank, reduction="none"), losses)
    mean = (np.nan_to_num(losses, posinf=0) / [3, 2, 3, 1]).mean()
    close(reference("ctc_loss", **args, blank=blank, zero_infinity=True), mean)


@pytest.mark.xdist_group("onnx")
def test_soft_labels_match_scipy():
    soft, logs = special.softmax(Y, 1), special.log_softmax(X, 1)
    losses = -((0.9 * soft + 0.1 / 5) * logs) @ WEIGHT
    close(reference("cross_entropy", x=X, labels=soft, weight=WEIGHT, label_smoothing=0.1), losses.mean())
    as_image = {"x": X.T[None], "labels": soft.T[None], "weight": WEIGHT, "reduction": "none"}
    close(reference("cross_entropy", **as_image)[0], -(soft * logs) @ WEIGHT)


def test_a_masked_class_of_probability_zero_leaves_its_sample_undecided():
    x, soft = [[0, -np.inf], [0, -np.inf], [0, 0]], [[1, 0], [0.5, 0.5], [1, 0]]
    assert reference("cross_entropy", x=x, labels=soft, reduction="none").mask.tolist() == [True, False, False]


@pytest.mark.parametrize(
    ("node", "op"), [("NegativeLogLikelihoodLoss", "nll_loss"), ("SoftmaxCrossEntropyLoss", "cross_entropy")]
)
@pytest.mark.slow
def test_onnx(node, op):
    for case in onnx_cases(node):
        args = dict(zip(("x", "labels", "weight"), case.inputs, strict=False))
        actual = reference(op, "float32", **args, **case.attributes)
        np.testing.assert_allclose(actual.astype(float), case.outputs[0], rtol=1e-4, atol=1e-6, err_msg=case.name)
