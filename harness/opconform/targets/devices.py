"""What the host knows of devices without a framework."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from .frameworks import frameworks
from .target import Target


def variables(target: Target) -> dict[str, str]:
    """Defaults for a worker's environment."""
    if target.device == "cpu":
        return {}
    # One framework may be built on another's runtime, so a worker gets those of all.
    adapters = (*frameworks().values(), target.framework)
    declared = dict(text.partition("=")[::2] for adapter in adapters for text in adapter.device_variables)
    # This turns TF32 off in NVIDIA's libraries, whatever a framework asks of them.
    return declared if target.shortcuts else {**declared, "NVIDIA_TF32_OVERRIDE": "0"}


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
