"""Finding an operator by a framework's name for it. `--op` and the dashboard's search go by the same rules."""

import re
from collections.abc import Iterable, Sequence

#: Regular expressions that mean the same in JavaScript, each with its replacement. They apply in order.
Rules = Sequence[tuple[str, str]]

#: From a lower-case name as it stands in code or in a trace, to the end of an API's path.
TO_PATH: Rules = (
    (r"\(.*", ""),
    (r"^f\.", "nn.functional."),
    (r"^(jnp|np)\.", "numpy."),
    (r"^ms\.", "mindspore."),
    (r"^(torch\.ops\.)?aten(\.|::)", "torch."),
    (r"\.(default|tensor|scalar|out)$", ""),  # aten's overloads
)
#: From a path to its stem: what `nn.functional.batch_norm` and `torch.nn.lazybatchnorm2d` have in common.
TO_STEM: Rules = (
    (r".*\.", ""),
    (r"_", ""),
    (r"^lazy(?=.)", ""),
    (r"(?<=.)loss$", ""),
    (r"(?<=norm)[123]d$", ""),
    (r".*pad[123]d$", "pad"),
)


def _rewritten(text: str, rules: Rules) -> str:
    for pattern, replacement in rules:
        text = re.sub(pattern, replacement, text)
    return text


def path_of(name: str) -> str:
    return _rewritten(name.lower(), TO_PATH)


def stem_of(name: str) -> str:
    return _rewritten(path_of(name), TO_STEM)


def with_tails(paths: Iterable[str]) -> list[str]:
    """`torch.fft.rfft`, and also `fft.rfft` and `rfft`."""
    return [path.split(".", cut)[-1] for path in paths for cut in range(path.count(".") + 1)]
