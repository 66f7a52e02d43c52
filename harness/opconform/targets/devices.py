"""What the host knows of devices without a framework."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterable
from pathlib import Path

from .frameworks import AdapterInfo, frameworks
from .target import Target

#: These turn TF32 off in NVIDIA's libraries and in torch, whatever a framework or a container image asks of them.
_NO_TF32 = {"NVIDIA_TF32_OVERRIDE": "0", "TORCH_ALLOW_TF32_CUBLAS_OVERRIDE": "0"}
#: For each major release of CUDA, the first of NVIDIA's drivers that runs it.
_FIRST_DRIVERS = {11: 450, 12: 525, 13: 580}


def _declared(adapters: Iterable[AdapterInfo]) -> dict[str, str]:
    """The adapters' defaults, or the user's values for them."""
    pairs = (text.partition("=")[::2] for adapter in adapters for text in adapter.device_variables)
    return {name: os.environ.get(name, default) for name, default in pairs}


def script_variables(target: Target) -> dict[str, str]:
    """Those of a worker's variables that decide which of its framework's kernels run."""
    if target.device == "cpu":
        return {}
    spoken = [each for each in frameworks().values() if each.name == target.framework.speaks]
    users_own = {name: os.environ[name] for name in _NO_TF32 if name in os.environ}
    return _declared([*spoken, target.framework]) | (users_own if target.shortcuts else _NO_TF32)


def variables(target: Target) -> dict[str, str]:
    """For a worker's environment. One framework may be built on another's runtime, so it gets those of all."""
    return {} if target.device == "cpu" else _declared(frameworks().values()) | script_variables(target)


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


def driver_limit() -> str:
    """A framework may say that it finds no GPU when the driver is only too old for it."""
    found = driver()
    if not found.startswith("NVIDIA"):
        return f"this machine has {found}" if found else ""
    release = int(re.findall(r"\d+", found)[0])
    needs = [f"CUDA {cuda} needs {first}" for cuda, first in _FIRST_DRIVERS.items() if first > release]
    return f"this machine has {found}" + (f", and a build for {' or later, '.join(needs)} or later" if needs else "")


def advice(target: Target) -> str:
    return f"to use a build that has it, name its interpreter: {target.framework.name}:{target.device}@/path/to/python"
