"""`make test-gpu`. GPU_TARGETS names the targets; by default, each framework that this interpreter has, on CUDA."""

import os

import pytest

from commands import JAX, TORCH
from opconform.targets import devices
from opconform.targets.frameworks import frameworks


def gpu_targets():
    if named := os.environ.get("GPU_TARGETS"):
        return named.split(",")
    installed = [name for name, framework in frameworks().items() if framework.installed]
    return [f"{name}:cuda" for name in installed or (TORCH, JAX)]


def pytest_generate_tests(metafunc):
    if "target" in metafunc.fixturenames:
        metafunc.parametrize("target", gpu_targets())


@pytest.fixture(autouse=True)
def _needs_a_gpu():
    if not devices.has_gpu():
        pytest.skip("no GPU: this machine has no driver of NVIDIA's or AMD's")


@pytest.fixture
def torch_target():
    return next((each for each in gpu_targets() if each.startswith("torch")), None) or pytest.skip("needs torch")
