"""Building environments from a package index, a proxy and a TLS server that the tests start on this machine."""

import base64
import contextlib
import http.server
import os
import re
import shutil
import ssl
import subprocess
import threading
from pathlib import Path

import numpy as np
import pytest

from commands import opconform, write_wheel
from opconform.errors import Incomplete
from opconform.targets.envs import Environment
from opconform.targets.frameworks import AdapterInfo
from opconform.targets.pip_settings import for_uv
from opconform.targets.redaction import redacted
from opconform.targets.target import Target

TARGET = Target("tiny==1.0", AdapterInfo("tiny", "tiny", "tiny", (), ""), version="1.0")
ADAPTER = """
from opconform_worker import Adapter

class Tiny(Adapter):
    name = "tiny"
    requires = {requires}

    def load(self, modes):
        import tiny, extra
        return {{}}

    def version(self):
        return "1.0"
"""


@pytest.fixture(autouse=True)
def wheels(tmp_path, monkeypatch):
    """tiny 1.0 needs helper, of which there are two releases. No setting of the machine's has a say."""
    for name in [name for name in os.environ if re.search("^(PIP|UV|SSL)_|_PROXY$|CA_BUNDLE", name.upper())]:
        monkeypatch.delenv(name)
    own = {"OPCONFORM_CACHE": "cache", "UV_CACHE_DIR": "uv", "PIP_CONFIG_FILE": "pip.conf", "XDG_CONFIG_DIRS": "none"}
    for name, value in own.items():
        monkeypatch.setenv(name, str(tmp_path / value))
    monkeypatch.setenv("UV_PYTHON_DOWNLOADS", "never")
    monkeypatch.setenv("PIP_RETRIES", "0")
    (tmp_path / "pip.conf").write_text("")
    (folder := tmp_path / "wheels").mkdir()
    write_wheel(folder, "tiny", "1.0", {"tiny.py": ""}, needs="helper")
    for version in ("1.0", "2.0"):
        write_wheel(folder, "helper", version, {"helper.py": ""})
    return folder


@pytest.fixture
def offline(wheels, monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(wheels))


@contextlib.contextmanager
def serving(wheels, tls=None, status=200):
    """An index under any path, which also answers as a proxy. Gives its host and port, and the requests it has had."""
    requests = []

    class Index(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self)
            name = self.path.partition("?")[0].rstrip("/").rpartition("/")[2]
            links = "".join(f'<a href="{path.name}">{path.name}</a>' for path in wheels.glob(f"{name}-*"))
            body = (wheels / name).read_bytes() if name.endswith(".whl") else links.encode()
            self.send_response(status)
            self.send_header("Content-Type", "text/html")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body if self.command == "GET" else b"")

        do_HEAD = do_GET

        def log_message(self, *_):
            pass

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Index) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"127.0.0.1:{server.server_port}", requests
        finally:
            server.shutdown()


def build():
    environment = Environment.of(TARGET)
    environment.remove()
    environment.ensure(TARGET, print)
    return environment.packages


def test_bytecode_is_compiled_unless_uv_is_told_otherwise(offline, monkeypatch):
    def bytecode():
        build()
        return list(Environment.of(TARGET).path.glob("lib/*/site-packages/__pycache__/tiny.*.pyc"))

    assert bytecode()
    monkeypatch.setenv("UV_COMPILE_BYTECODE", "0")
    assert not bytecode()


def test_pips_constraints_hold_and_a_conflict_names_them(offline, tmp_path, monkeypatch):
    (tmp_path / "my project").mkdir()
    monkeypatch.chdir(tmp_path / "my project")
    assert "helper==2.0" in build()
    Path("limits.txt").write_text("helper<2\n")
    (tmp_path / "pip.conf").write_text("[install]\nconstraint = limits.txt\n")
    assert "helper==1.0" in build()
    Path("limits.txt").write_text("tiny<1\n")
    with pytest.raises(Incomplete, match="pip's constraints apply; PIP_CONSTRAINT=/dev/null"):
        build()
    monkeypatch.setenv("PIP_CONSTRAINT", os.devnull)
    assert "helper==2.0" in build()


def test_pips_proxy_is_used(wheels, tmp_path, monkeypatch):
    with serving(wheels, status=404) as (index, direct), serving(wheels) as (proxy, proxied):
        (tmp_path / "pip.conf").write_text(f"[global]\nindex-url = http://{index}/\nproxy = http://me:word@{proxy}\n")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        assert "tiny==1.0" in build()
    assert not direct
    assert proxied[0].headers["Proxy-Authorization"] == f"Basic {base64.b64encode(b'me:word').decode()}"


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is not installed")
def test_pips_certificates_open_an_index_that_asks_for_one(wheels, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    new = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2"
    signed = "-CA ca.pem -CAkey ca.key -addext basicConstraints=CA:false -addext subjectAltName=IP:127.0.0.1"
    for name, more in (("ca", "-addext keyUsage=keyCertSign"), ("server", signed), ("client", signed)):
        command = f"{new} -subj /CN={name} -out {name}.pem -keyout {name}.key {more}"
        subprocess.run(command.split(), check=True, capture_output=True)
    Path("both.pem").write_text(Path("client.pem").read_text() + Path("client.key").read_text())
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cafile="ca.pem")
    tls.load_cert_chain("server.pem", "server.key")
    tls.verify_mode = ssl.CERT_REQUIRED
    with serving(wheels, tls) as (index, _):
        (tmp_path / "pip.conf").write_text(f"[global]\nindex-url = https://{index}/simple\ncert = ca.pem\n")
        with pytest.raises(Incomplete):
            build()
        monkeypatch.setenv("PIP_CLIENT_CERT", "both.pem")
        assert "tiny==1.0" in build()


def test_an_empty_variable_leaves_the_configured_setting(wheels, tmp_path, monkeypatch):
    with serving(wheels, status=404) as (index, _), serving(wheels) as (extra, _):
        (tmp_path / "pip.conf").write_text(
            f"[global]\nindex-url = http://{index}/\nextra-index-url = http://{extra}/\n"
        )
        for name in ("PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL", "UV_EXTRA_INDEX_URL"):
            monkeypatch.setenv(name, "")
        assert for_uv(os.environ)[0]["UV_INDEX_URL"] == f"http://{index}/"
        assert "tiny==1.0" in build()


def test_settings_that_cannot_be_read_are_not_quoted(tmp_path):
    (tmp_path / "pip.conf").write_text("index-url = https://me:hunter2@index.example\n")
    with pytest.raises(Incomplete, match=r"pip\.conf cannot be read") as raised:
        for_uv(os.environ)
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize("status", [401, 500])
def test_no_secret_of_an_index_reaches_the_output_or_the_run(status, wheels, tmp_path, shifting_suite, monkeypatch):
    (tmp_path / "tiny.py").write_text(ADAPTER.format(requires=()))
    toy = Path(__file__).parents[1] / "adapters/shifting.py"
    with serving(wheels, status=status) as (index, requests):
        monkeypatch.setenv("PIP_INDEX_URL", f"http://SECRET1:SECRET2@{index}/SECRET3{'-long' * 30}/simple?key=SECRET4")
        words = ("--adapter", tmp_path / "tiny.py", "--adapter", toy, "--target", "tiny==1.0,shifting")
        words += ("--suite", shifting_suite, "--case", "s_a/float32/ordinary", "--out", tmp_path / "run")
        done = opconform("run", *words, code=3, env={"FAULTS": "{}"})
    assert "SECRET3" in requests[0].path
    assert f"http://{index}/***" in done.stderr
    stored = [path.read_bytes() for path in (tmp_path / "run").rglob("*") if path.is_file()]
    assert any(index.encode() in content for content in stored)
    assert not any(b"SECRET" in content for content in (*stored, (done.stdout + done.stderr).encode()))


def test_a_package_from_a_url_is_recorded_by_its_version(offline, wheels, tmp_path, monkeypatch):
    with serving(wheels) as (index, requests):
        (tmp_path / "limits.txt").write_text(f"helper @ http://{index}/SECRET/helper-1.0-py3-none-any.whl\n")
        monkeypatch.setenv("PIP_CONSTRAINT", str(tmp_path / "limits.txt"))
        assert build() == ["helper==1.0", "tiny==1.0"]
    assert requests


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("at (https://a.example:8/t0k/simple/), then", "at (https://a.example:8/***), then"),
        ("`https://me:p%40ss@a.example/x?t=1`.", "`https://a.example/***`."),
        ("https://me:12/34@a.example/x", "https://***"),
        ("https://a.example/me@t0k/x", "https://***"),
        ("file:///srv/t0k/simple", "file://***"),
        ("no folder /srv/long-t0ken/simple; bad token long-t0ken", "no folder /srv/***/simple; bad token ***"),
    ],
)
def test_only_a_urls_host_remains(message, shown):
    assert redacted(message, {"UV_INDEX_URL": "https://a.example/long-t0ken/simple"}) == shown


def test_an_environment_is_built_again_only_if_that_can_help(offline, wheels, tmp_path):
    (tmp_path / "lent").mkdir()
    for path in Path(np.__file__).parents[1].glob("numpy*"):
        (tmp_path / "lent" / path.name).symlink_to(path)
    write_wheel(wheels, "helper", "3.0", {"numpy.pth": str(tmp_path / "lent")})
    write_wheel(wheels, "extra", "1.0", {"extra.py": ""})

    def start(requires):
        (tmp_path / "tiny.py").write_text(ADAPTER.format(requires=requires))
        done = opconform("doctor", "--adapter", tmp_path / "tiny.py", "--target", "tiny==1.0")
        return done.stderr + " ".join(done.stdout.split())

    first, second = start(()), start(())
    assert (first.count("building an"), first.count("No module named 'extra'")) == (1, 1)
    assert (second.count("building an"), second.count("No module named 'extra'")) == (0, 1)
    assert "again would not help" in second
    mended = start(("extra",))
    assert "it lacks extra" in mended
    assert "starts: 1.0" in mended


def test_a_release_for_another_python_says_so(offline, wheels, monkeypatch):
    wheel = wheels / "tiny-1.0-py3-none-any.whl"
    wheel.unlink()
    write_wheel(wheels, "tiny", "1.0", {"tiny.py": ""}, needs="helper\nRequires-Python: >=3.99")
    monkeypatch.setenv("PATH", str(wheels))
    with pytest.raises(Incomplete, match=r"Python ?>=3\.99.*another Python on the PATH would be tried"):
        build()
