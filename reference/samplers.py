"""The laws of random operators."""

from scipy import stats

from opconform.ref import Law, Tensor, sampler


@sampler
def geometric(x: Tensor, p: float) -> Law:
    """The number of trials up to and including the first success."""
    return Law(stats.geom(p), x.shape)
