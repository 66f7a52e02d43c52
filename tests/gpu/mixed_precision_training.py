"""A few steps of a small language model under autocast. Usage: DEVICE [compile]"""

import sys

import torch
from torch import nn
from torch.utils.checkpoint import checkpoint

device = sys.argv[1]


class Model(nn.Module):
    def __init__(self):
        super().__init__()
        self.embed, self.norm, self.head = nn.Embedding(500, 128), nn.LayerNorm(128), nn.Linear(128, 500)
        self.block = nn.TransformerEncoderLayer(128, 2, 256, dropout=0.0, activation="gelu", batch_first=True)

    def forward(self, ids):
        hidden = checkpoint(self.block, self.embed(ids), use_reentrant=False)
        return self.head(self.norm(nn.functional.dropout(hidden, 0.1).bfloat16()))


torch.manual_seed(0)
model, ids = Model().to(device), torch.randperm(500, device=device)[:256].reshape(4, 64)
optimiser, forward = torch.optim.AdamW(model.parameters()), torch.compile(model) if "compile" in sys.argv else model
losses = []
for _ in range(3):
    with torch.autocast(device, torch.bfloat16):
        loss = nn.functional.cross_entropy(forward(ids).flatten(0, 1), ids.flatten())
    loss.backward()
    nn.utils.clip_grad_norm_(model.parameters(), 1.0)
    optimiser.step()
    optimiser.zero_grad()
    losses.append(loss.item())
if device == "cuda":
    x, graph = torch.ones(7, device=device), torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        y = x.expm1()
    graph.replay()
# Later losses depend on atomic additions, whose order varies.
print(losses[0].hex(), torch.rand(1, device=device).item())
