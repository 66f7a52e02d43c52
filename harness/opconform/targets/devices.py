"""What the host knows of devices without a framework."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from .target import Target

#: Several workers share a card, so none may take its memory in advance.
_SHARING = {"XLA_PYTHON_CLIENT_PREALLOCATE": "false", "FLAGS_allocator_strategy": "auto_growth"}


def variables(target: Target) -> dict[str, str]:
    """Defaults for a worker's environment."""
    if target.device == "cpu":
        return {}
    # This turns TF32 off in NVIDIA's libraries, whatever a framework asks of them.
    return _SHARING if target.shortcuts else {**_SHARING, "NVIDIA_TF32_OVERRIDE": "0"}


def has_gpu() -> bool:
    return any(map(os.path.exists, ("/dev/nvidiactl", "/dev/kfd", "/dev/dxg"))) or bool(driver())


def driver() -> str:
    """NVIDIA's or AMD's; empty if there is none."""
    for vendor, path in (("NVIDIA", "/proc/driver/nvidia/version"), ("AMD", "/sys/module/amdgpu/version")):
        if os.access(path, os.R_OK) and (version := re.search(r"\d+(\.\d+)+", Path(path).read_text())):
            return f"{vendor} driver {version[0]}"
    if program := shutil.which("nvidia-smi"):
        command = [program, "--query-gpu=driver_version", "--format=csv,noheader"]
        said = subprocess.run(command, capture_output=True, text=True)
        return f"NVIDIA driver {said.stdout.split()[0]}" if said.stdout.strip() and not said.returncode else ""
    return ""


def advice(target: Target) -> str:
    return f"to use a build that has it, name its interpreter: {target.framework.name}:{target.device}@/path/to/python"
