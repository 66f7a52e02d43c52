"""Running a script in a target's interpreter, as if the user had started it."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping, Sequence

from opconform_worker.capture.journal import SETTINGS_VARIABLE, CaptureSettings
from opconform_worker.supervisor import die_with_parent

from ..errors import Incomplete
from ..targets.envs import Environment
from ..targets.frameworks import WORKER
from ..targets.target import Target

_STARTUP = WORKER / "capture" / "startup"
_ENDING = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT}
#: For how long a script may take to end by a signal that was sent to its whole group, before it is sent again.
_GRACE_SECONDS = 1.0


def interpreter(target: Target, say: Callable[[str], None]) -> str:
    if not target.managed:
        return target.python or sys.executable
    environment = Environment.of(target)
    environment.ensure(target, say)
    return str(environment.python)


def run_script(python: str, words: Sequence[str], variables: Mapping[str, str], settings: CaptureSettings) -> int:
    """Its exit code, or minus the signal that ended it.

    The signals that end a program go to the script. They stay blocked here, so that what was recorded gets written.
    """
    if not hasattr(signal, "sigwaitinfo"):
        raise Incomplete("capture needs Linux; a workload that was captured there can be replayed on this machine")
    path = os.pathsep.join(filter(None, (str(_STARTUP), variables.get("PYTHONPATH"))))
    environ = {**variables, "PYTHONPATH": path, SETTINGS_VARIABLE: json.dumps(settings)}
    usual_mask = signal.pthread_sigmask(signal.SIG_BLOCK, {*_ENDING, signal.SIGCHLD})

    def prepare() -> None:
        die_with_parent(signal.SIGTERM)
        signal.pthread_sigmask(signal.SIG_SETMASK, usual_mask)

    try:
        script = subprocess.Popen([python, *words], env=environ, close_fds=False, preexec_fn=prepare)
    except OSError as error:
        raise Incomplete(f"{python} does not run: {error.strerror}") from None
    while script.poll() is None:
        received = signal.sigwaitinfo({*_ENDING, signal.SIGCHLD})
        # What the kernel sends, as for Ctrl-C, has reached the script as well.
        if received.si_signo in _ENDING and received.si_code <= 0:
            try:
                script.wait(_GRACE_SECONDS)
            except subprocess.TimeoutExpired:
                script.send_signal(received.si_signo)
    return script.returncode
