"""Captures the bundled workloads again.

Usage: python workloads/capture_all.py TARGET [NAME...], as in torch@/path/to/python.
The target needs transformers, which downloads about 1.3 GB of weights.
"""

import dataclasses
import subprocess
import sys
from pathlib import Path

from opconform.workloads.workload_file import read_workload, workload_text

FOLDER = Path(__file__).parent
MODELS = {
    "llama": ("HuggingFaceTB/SmolLM2-135M-Instruct", "SmolLM2 by Hugging Face (Ben Allal et al., 2025)"),
    "bert": ("google-bert/bert-base-uncased", "BERT by Google (Devlin et al., 2018)"),
    "resnet": ("microsoft/resnet-50", "ResNet by Microsoft (He et al., 2016)"),
    "vit": ("google/vit-base-patch16-224", "Vision Transformer by Google (Dosovitskiy et al., 2020)"),
    "whisper": ("openai/whisper-tiny", "Whisper by OpenAI (Radford et al., 2022)"),
}
#: Files of transformers that load the weights and prepare the inputs, which is no part of a step.
LOADING = ("core_model_loading.py", "modeling_utils.py", "initialization.py", "feature_extraction_")


def capture(target: str, name: str) -> None:
    (model, authors), out = MODELS[name], FOLDER / f"{name}.yaml"
    script = [FOLDER / "training_step.py", name, model]
    subprocess.run(
        [sys.executable, "-m", "opconform", "capture", "--target", target, "--out", out, "--", *script], check=True
    )
    workload = read_workload(out)
    calls = tuple(call for call in workload.calls if not all(place.startswith(LOADING) for place in call.places))
    credit = f"{authors}, under the Apache License 2.0, as implemented in transformers"
    origin = {"model": model, "credit": credit, **workload.origin}
    out.write_text(workload_text(dataclasses.replace(workload, calls=calls, origin=origin)), encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(MODELS):
        sys.exit(__doc__)
    for each in sys.argv[2:] or MODELS:
        capture(sys.argv[1], each)
