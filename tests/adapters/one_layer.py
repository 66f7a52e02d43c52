"""Real torch, in which two kernels are wrong only for the tensors that one layer gives them."""

from opconform_worker.adapters.torch import TorchAdapter


class OneLayer(TorchAdapter):
    name = "torch"

    def load(self, modes):
        namespace = super().load(modes)
        functional = self.torch.nn.functional
        linear, attention = functional.linear, functional.scaled_dot_product_attention

        def short_gradient(x, weight, bias=None):
            """The gradient of this weight misses the last row of the batch."""
            if tuple(weight.shape) != (64, 192):
                return linear(x, weight, bias)
            return self.torch.cat([linear(x[:, :-1], weight, bias), linear(x[:, -1:], weight.detach(), bias)], 1)

        def without_strides(query, key, value, **options):
            """With four heads, a query that is not contiguous is read as if it were."""
            if query.shape[1] == 4:
                query = query.as_strided(query.shape, query.contiguous().stride())
            return attention(query, key, value, **options)

        functional.linear, functional.scaled_dot_product_attention = short_gradient, without_strides
        return namespace
