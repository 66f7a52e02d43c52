"""The packages that the GPU tests need, for a machine that has its frameworks installed and may be offline.

packages.py download FOLDER PYTHON_VERSION    on any machine that is online: a wheel of each
packages.py install SITE [FOLDER]             those that this interpreter lacks, into SITE, and nowhere else
"""

import json
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

PROJECT = Path(__file__).parents[2] / "pyproject.toml"


def requirements(offline):
    needed = [*tomllib.loads(PROJECT.read_text())["project"]["dependencies"], "pytest>=8", "pytest-xdist"]
    # uv only builds environments, which takes a package index.
    return [each for each in needed if not (offline and each.startswith("uv"))]


def pip(*words):
    done = subprocess.run([sys.executable, "-m", "pip", *words, "--quiet"], stdout=subprocess.PIPE, check=False)
    if done.returncode:
        sys.exit(done.returncode)
    return done.stdout


def download(folder, version):
    pip("download", "--only-binary=:all:", "--python-version", version, "--dest", folder, *requirements(offline=True))


def install(site, wheels=""):
    """With --target alone, pip would install everything again, and hide the numpy that the frameworks were built on."""
    source = ["--no-index", "--find-links", wheels] if wheels else []
    report = json.loads(pip("install", "--dry-run", "--report", "-", *source, *requirements(bool(wheels))))
    missing = [f"{each['metadata']['name']}=={each['metadata']['version']}" for each in report["install"]]
    shutil.rmtree(site, ignore_errors=True)
    if missing:
        pip("install", "--no-deps", "--target", site, *source, *missing)
    print("Added for the tests:", ", ".join(missing) or "nothing")


if __name__ == "__main__":
    {"download": download, "install": install}[sys.argv[1]](*sys.argv[2:])
