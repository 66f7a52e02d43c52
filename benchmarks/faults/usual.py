"""The usual test: random normal inputs, and `torch.testing.assert_close` against the unplanted operator.

It is given more than such tests have: every shape and parameter of the spec's ordinary cases, and gradients too. Where
normal inputs leave the operator's domain, it keeps the ordinary ones. Samplers have no value to compare, so their mean
and variance are compared instead, to five standard errors.
"""

import contextlib

from opconform_worker.adapter import listed

from .fault import torch

CAUGHT = "the usual test fails"


def _inexact(x):
    return torch.is_tensor(x) and (x.is_floating_point() or x.is_complex())


def _mapped(function, args, kwargs):
    def each(value):
        return [each(item) for item in value] if type(value) is list else function(value) if _inexact(value) else value

    return each(list(args)), {name: each(value) for name, value in kwargs.items()}


def _outputs(function, args, kwargs):
    args, kwargs = _mapped(torch.clone, args, kwargs)
    return listed(function(*args, **kwargs))


def _gradients(function, args, kwargs):
    args, kwargs = _mapped(lambda x: x.clone().requires_grad_(), args, kwargs)
    leaves = [x for x in listed([*args, *kwargs.values()]) if _inexact(x)]
    outputs = [y for y in _outputs(function, args, kwargs) if y.requires_grad]
    torch.manual_seed(1)
    cotangents = [torch.randn(y.shape, dtype=y.dtype) for y in outputs]
    return torch.autograd.grad(outputs, leaves, cotangents, allow_unused=True, materialize_grads=True)


def _compare_values(planted, real, args, kwargs):
    torch.manual_seed(0)
    with contextlib.suppress(RuntimeError):
        normal = _mapped(lambda x: torch.randn(x.shape, dtype=x.dtype), args, kwargs)
        if all(y.isfinite().all() for y in _outputs(real, *normal)):
            args, kwargs = normal
    for results in (_outputs, _gradients):
        try:
            expected = results(real, args, kwargs)
        except (RuntimeError, ValueError):
            continue
        torch.testing.assert_close(results(planted, args, kwargs), expected, equal_nan=True)


def _compare_moments(planted, real, args, kwargs):
    ours, theirs = (_outputs(function, args, kwargs)[0].double().flatten() for function in (planted, real))
    if len(theirs) < 1000:
        return
    for first, second in ((ours, theirs), ((ours - ours.mean()) ** 2, (theirs - theirs.mean()) ** 2)):
        error = float(((first.var() + second.var()) / len(first)).sqrt())
        torch.testing.assert_close(first.mean(), second.mean(), rtol=1e-7, atol=5 * error)


def tested(fault):
    """What `plant` puts around the fault, so that each call runs the test and raises if it fails."""
    compare = _compare_moments if fault.check == "distribution" else _compare_values

    def around(planted, real):
        def call(*args, **kwargs):
            try:
                compare(planted, real, args, kwargs)
            except Exception as error:
                raise AssertionError(f"{CAUGHT}: {error}") from None
            return real(*args, **kwargs)

        return call

    return around
