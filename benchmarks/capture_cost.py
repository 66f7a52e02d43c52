"""What `opconform capture` costs a small model, in time and memory. The environments must have been built.

Usage: python benchmarks/capture_cost.py
It prints ratios of CPU time, captured to plain, and exits 1 if one is above 3 or memory grows with the steps.
The models are so small that Python's overhead is most of a step, which is the worst case.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from opconform.targets import envs
from opconform.targets.frameworks import pinned_targets

MOST_SLOWDOWN, MOST_GROWTH_MB = 3, 2
STEPS = {"perceptron": 2000, "transformer": 300}
#: Both have a learning rate that changes on every step.
MODELS = {
    "torch": """
import torch
from torch import nn
if kind == "perceptron":
    model, x = nn.Sequential(nn.Linear(32, 64), nn.ReLU(), nn.Linear(64, 10)), torch.randn(16, 32)
else:
    encoder = nn.TransformerEncoder(nn.TransformerEncoderLayer(32, 4, 64, batch_first=True), 2)
    model, x = nn.Sequential(encoder, nn.Flatten(), nn.Linear(256, 10)), torch.randn(16, 8, 32)
labels, optimiser = torch.randint(10, (16,)), torch.optim.AdamW(model.parameters())
schedule, clear = torch.optim.lr_scheduler.ExponentialLR(optimiser, 0.999), optimiser.zero_grad
""",
    "paddle": """
import paddle
from paddle import nn
if kind == "perceptron":
    model, x = nn.Sequential(nn.Linear(32, 64), nn.ReLU(), nn.Linear(64, 10)), paddle.randn([16, 32])
else:
    encoder = nn.TransformerEncoder(nn.TransformerEncoderLayer(32, 4, 64), 2)
    model, x = nn.Sequential(encoder, nn.Flatten(), nn.Linear(256, 10)), paddle.randn([16, 8, 32])
labels, schedule = paddle.randint(0, 10, [16]), paddle.optimizer.lr.ExponentialDecay(0.001, 0.999)
optimiser = paddle.optimizer.AdamW(schedule, parameters=model.parameters())
clear = optimiser.clear_grad
""",
}
SCRIPT = """
import json, resource, sys, time
kind, steps = sys.argv[1], int(sys.argv[2])
{model}
def train(count):
    start = time.process_time()
    for _ in range(count):
        nn.functional.cross_entropy(model(x), labels).backward()
        optimiser.step(), schedule.step(), clear()
    return time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
print(json.dumps([train(steps // 10), train(steps - steps // 10)]))
"""


def measure(command: list[object]) -> tuple[float, float, float, float]:
    """CPU seconds of the whole command, of all steps and of the last nine tenths; the megabytes that those added."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    environ = os.environ | {"OMP_NUM_THREADS": "1"}
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, env=environ, check=True)
    (early_seconds, early_mb), (late_seconds, late_mb) = json.loads(done.stdout)
    whole = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    return whole, early_seconds + late_seconds, late_seconds, late_mb - early_mb


def main() -> int:
    is_missed = False
    print(f"{'':20}{'steps':>6}{'ms a step':>11}{'command':>9}{'all steps':>11}{'last 90%':>10}{'MB added':>10}")
    with tempfile.TemporaryDirectory() as folder:
        script, out = Path(folder, "train.py"), Path(folder, "model.yaml")
        for framework, model in MODELS.items():
            target = pinned_targets()[framework]
            script.write_text(SCRIPT.format(model=model))
            python = envs.folder() / target.replace("==", "-") / "bin/python"
            capture = [sys.executable, "-m", "opconform", "capture", "--target", target, "--out", out, "--"]
            for kind, steps in STEPS.items():
                plain, captured = (measure([*start, script, kind, steps]) for start in ([python], capture))
                whole, all_steps, late = (captured[index] / plain[index] for index in range(3))
                print(
                    f"{framework + ' ' + kind:20}{steps:6}{plain[1] / steps * 1000:11.2f}"
                    f"{whole:8.2f}x{all_steps:10.2f}x{late:9.2f}x{captured[3]:10.1f}"
                )
                is_missed |= max(whole, all_steps) > MOST_SLOWDOWN or captured[3] > plain[3] + MOST_GROWTH_MB
    return int(is_missed)


if __name__ == "__main__":
    sys.exit(main())
