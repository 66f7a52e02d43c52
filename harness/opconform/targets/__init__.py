import sys

from ..errors import Incomplete

# Here, since this package's imports would fail there with messages that explain nothing.
if sys.platform == "win32":
    raise Incomplete("opconform does not run on Windows, since its workers need POSIX's signals and sockets; use WSL 2")
