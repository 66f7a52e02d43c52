"""Each part has a size of its own, by which the tests find its calls. It prints bits, and then fails."""

import multiprocessing
import threading

import torch
from torch import nn
from torch.nn import functional
from torch.utils.checkpoint import checkpoint


class Model(nn.Module):
    def __init__(self):
        super().__init__()
        self.embed = nn.Embedding(50, 16)
        self.block = nn.TransformerEncoderLayer(16, 2, 32, batch_first=True)
        self.head = nn.Linear(16, 50)

    def forward(self, ids):
        mask = nn.Transformer.generate_square_subsequent_mask(8)
        return self.head(self.block(self.embed(ids), mask))


def training():
    model, ids = Model(), torch.arange(32).reshape(4, 8) + 10
    labels = ids.clone()
    labels[:, :2] = -100
    optimiser = torch.optim.AdamW(model.parameters(), foreach=True)
    schedule = torch.optim.lr_scheduler.ExponentialLR(optimiser, 0.9)
    for _ in range(12):
        with torch.autocast("cpu", torch.bfloat16):
            loss = functional.cross_entropy(model(ids).flatten(0, 1), labels.flatten())
        loss.backward()
        optimiser.step()
        schedule.step()
    return loss


def fused_inference():
    """Only the fused path gives zeros where the input is padding."""
    encoder = nn.TransformerEncoder(nn.TransformerEncoderLayer(18, 2, 8, batch_first=True), 1).eval()
    with torch.no_grad():
        return sum(encoder(torch.randn(1, 4, 18), src_key_padding_mask=torch.arange(4)[None] > 1) for _ in range(3))


def compiled():
    model = nn.Sequential(nn.Linear(19, 4), nn.BatchNorm1d(4), nn.Dropout())
    run = torch.compile(model, backend="eager", fullgraph=True)
    for _ in range(3):
        run(torch.randn(5, 19)).sum().backward()
    return model[1].running_mean + model[0].weight.grad.sum()


class Exponential(torch.autograd.Function):
    @staticmethod
    def forward(context, x):
        context.save_for_backward(x)
        return x.expm1()

    @staticmethod
    def backward(context, cotangent):
        return cotangent * context.saved_tensors[0].exp()


def checkpointed():
    x = torch.randn(20, requires_grad=True)
    checkpoint(lambda x: Exponential.apply(functional.dropout(x)), x, use_reentrant=False).sum().backward()
    x.tanh()
    return x.grad


def elsewhere():
    for kind, function in ((threading.Thread, torch.erf), (multiprocessing.get_context("fork").Process, torch.erfc)):
        other = kind(target=function, args=(torch.ones(21),))
        other.start()
        other.join()
    loader = torch.utils.data.DataLoader([1, 2], num_workers=1, collate_fn=lambda _: torch.ones(21).lgamma())
    return sum(loader)


def scripted():
    return torch.jit.script(nn.Linear(22, 1))(torch.ones(22))


torch.manual_seed(0)
for part in (training, fused_inference, compiled, checkpointed, elsewhere, scripted):
    print(part.__name__, part().double().sum().item().hex(), torch.rand(1).item())
torch.ones(2, 23) @ torch.ones(2, 23)
