"""A target: `[LABEL=]FRAMEWORK[==VERSION][:DEVICE][@PYTHON]`."""

import os
import re
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from packaging.version import InvalidVersion, Version

from ..errors import InputError, unknown
from .frameworks import AdapterInfo, frameworks, pinned_targets

_GRAMMAR = re.compile(
    r"(?:(?P<label>[\w.+-]+)=(?!=))?(?P<framework>[\w.-]+)(?:==(?P<version>[^:@]+))?(?::(?P<device>[^@]+))?(?:@(?P<python>.+))?"
)
SHORTCUTS = "OPCONFORM_SHORTCUTS"
_DEVICES = ("cpu", "cuda", "gpu", "mps", "xpu", "npu", "ascend")


@dataclass(frozen=True)
class Target:
    text: str
    framework: AdapterInfo
    label: str = ""
    version: str = ""
    device: str = "cpu"
    python: str = ""
    shortcuts: bool = False  # TF32 and the like

    @property
    def on_gpu(self) -> bool:
        return self.device.partition(":")[0] in ("cuda", "gpu")

    @property
    def needs_gpu_build(self) -> bool:
        return self.on_gpu and bool(self.framework.gpu_build)

    @property
    def managed(self) -> bool:
        return bool(self.version) and not self.python

    @property
    def options(self) -> tuple[str, ...]:
        """The options that name it, from any folder."""
        text = f"{self.text.partition('@')[0]}@{self.python}" if self.python else self.text
        return "--target", text, *(("--adapter", self.framework.file) if self.framework.named_by_user else ())


def _is_version(text: str) -> bool:
    try:
        Version(text)
    except InvalidVersion:
        return False
    return True


def _shortcuts() -> bool:
    chosen = os.environ.get(SHORTCUTS, "") or "0"
    if chosen not in ("0", "1"):
        raise InputError(f'{SHORTCUTS} is 0 or 1, not "{chosen}"')
    return chosen == "1"


def parse(text: str, known: Mapping[str, AdapterInfo], here: bool = True) -> Target:
    """Unless the target is to run `here`, its interpreter is not looked for."""

    def mistake(cause: str) -> InputError:
        return InputError(f'target "{text}": {cause}')

    match = _GRAMMAR.fullmatch(text.strip())
    if not match:
        raise mistake("expected [LABEL=]FRAMEWORK[==VERSION][:DEVICE][@PYTHON], such as torch==2.13.0:cuda")
    label, name, version, device, python = (match[key] or "" for key in _GRAMMAR.groupindex)
    if label in known and _is_version(name):
        raise mistake(f'did you mean "{text.replace("=", "==", 1)}"?')
    names = {**{framework.distribution: key for key, framework in known.items()}, **{key: key for key in known}}
    framework = names.get(name) or names.get(name.lower())
    if not framework:
        raise mistake(unknown("framework", name, known))
    if version and not _is_version(version):
        raise mistake(f'"{version}" is not a version')
    kind, colon, index = (device or "cpu").partition(":")
    if not re.fullmatch(r"[A-Za-z]\w*", kind) or (colon and not index.isdecimal()):
        raise mistake(f'"{device}" is not a device, such as cpu, cuda or cuda:1')
    if kind.lower() not in _DEVICES and any(sorted(kind.lower()) == sorted(usual) for usual in _DEVICES):
        raise mistake(unknown("device", kind, _DEVICES))
    if python and here:
        folder = os.path.expanduser(python)
        # Resolving links would step out of a virtual environment.
        found = shutil.which(os.path.join(folder, "bin", "python") if os.path.isdir(folder) else folder)
        if not found:
            raise mistake(f"there is no interpreter at {python}")
        python = os.path.abspath(found)
    device = (kind.lower() if kind.lower() in _DEVICES else kind) + colon + index
    return Target(
        text.strip(), known[framework], label, version.strip(), device, python, device != "cpu" and _shortcuts()
    )


def choose(texts: Sequence[str], adapters: Sequence[str], command: str = "run", here: bool = True) -> list[Target]:
    """The targets named, or else every framework in the current interpreter."""
    known = frameworks(adapters)
    texts = list(dict.fromkeys(texts)) or [name for name, framework in known.items() if framework.installed]
    if not texts:
        raise InputError(
            "no --target was given, and this interpreter has no framework. To build an environment for each:\n"
            f"  opconform {command} --profile smoke --target {' --target '.join(pinned_targets().values())}"
        )
    return [parse(text, known, here) for text in texts]
