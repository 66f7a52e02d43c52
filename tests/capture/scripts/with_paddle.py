"""Each part has a size of its own, by which the tests find its calls. It prints bits."""

import paddle
from paddle import nn


class Model(nn.Layer):
    def __init__(self):
        super().__init__()
        self.stem = nn.Conv2D(1, 6, 3, padding=1)
        self.block = nn.TransformerEncoderLayer(16, 2, 32)
        self.head = nn.Linear(96, 5)

    def forward(self, images):
        return self.head(self.block(self.stem(images).flatten(2)).flatten(1) * 2)


def training():
    model = Model()
    optimiser = paddle.optimizer.AdamW(parameters=model.parameters())
    for _ in range(4):
        loss = nn.functional.cross_entropy(model(paddle.rand([3, 1, 4, 4])), paddle.to_tensor([4, 1, 2]))
        loss.backward()
        optimiser.step()
    return loss


def graph():
    return paddle.jit.to_static(nn.Linear(17, 2), full_graph=True)(paddle.ones([3, 17]))


def mixed_precision():
    """auto_cast does nothing on a CPU, so its state is set here. It runs softmax in float32."""
    x, tracer = paddle.rand([18]).astype("bfloat16"), paddle.base.framework._dygraph_tracer()
    tracer._amp_level, tracer._amp_dtype = paddle.base.core.AmpLevel.O1, "bfloat16"
    result = nn.functional.softmax(x)
    tracer._amp_level = paddle.base.core.AmpLevel.O0
    return result


paddle.seed(0)
for part in (training, graph, mixed_precision):
    print(part.__name__, part().sum().item().hex(), paddle.rand([1]).item())
