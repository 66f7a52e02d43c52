"""Templates, and the policy that lets a page load nothing but its own style and script."""

import base64
import functools
import hashlib
import os
import re
import zlib
from pathlib import Path
from typing import Any, NamedTuple

import jinja2
from markupsafe import Markup, escape

from ... import places
from ...errors import harmless
from ...store.folders import INDEX
from ...terms import GATING, JUDGED
from .. import notes
from ..text.model_words import sentence
from ..text.script_status import script_status
from . import findings, names
from .standings import MARKS
from .wording import counted

_FOLDER = places.bundled() / "reports" / "templates"
_INDENT = re.compile(r"^ +", re.MULTILINE)
_LONG_PATH_OWNER = re.compile(r"(?=[\w.]{33})[\w.]+\.")


class _Loader(jinja2.FileSystemLoader):
    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, Any]:
        """Indentation would be a fifth of a large site."""
        source, file, is_current = super().get_source(environment, template)
        return _INDENT.sub("", source) if template.endswith(".html") else source, file, is_current


def _compiled() -> jinja2.BytecodeCache | None:
    """Compiling is most of a small site's cost. The result is code, so it lies with ours, not in the user's cache."""
    folder = Path(__file__).with_name("__pycache__")
    # Jinja checks a template's text, but not its own version or the options that are set in this file.
    options = zlib.crc32(Path(__file__).read_bytes())
    pattern = f"template-{jinja2.__version__}-{options:x}-%s.cache"
    return jinja2.FileSystemBytecodeCache(str(folder), pattern) if os.access(folder, os.W_OK) else None


class Asset(NamedTuple):
    text: Markup  # bundled style or script
    source: str  # how a policy allows it


@functools.cache
def asset(*files: str) -> Asset:
    text = _INDENT.sub("", "".join((_FOLDER / file).read_text(encoding="utf-8") for file in files))
    return Asset(Markup(text), f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'")


def _breakable(call: str) -> Markup:
    """A path that is too long for a card may break before its last name, and not in the middle of it."""
    owner = _LONG_PATH_OWNER.match(call)
    return Markup("{}<wbr>{}").format(owner[0], call[owner.end() :]) if owner else escape(call)


@functools.cache
def _badge(verdict: str) -> Markup:
    html = Markup('<span class="badge {}"><i aria-hidden="true">{}</i> {}</span>')
    return html.format(verdict, MARKS.get(verdict, ""), verdict.replace("-", " "))


TEMPLATES = jinja2.Environment(
    loader=_Loader(_FOLDER),
    autoescape=jinja2.select_autoescape(["html"]),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    auto_reload=False,
    bytecode_cache=_compiled(),
)
TEMPLATES.filters.update(counted=counted, grouped="{:,}".format, badge=_badge, breakable=_breakable)
TEMPLATES.globals.update(
    marks=MARKS,
    gating=GATING,
    judged_verdicts=JUDGED,
    names=names,
    notes=notes,
    sentence=findings.sentence,
    shown=findings.shown,
)
TEMPLATES.globals.update(script_status=script_status, model_sentence=sentence)


def page(name: str, template: str, *, style: Asset, script: str = "", **values: Any) -> tuple[str, str]:
    """`script` lists files. The index carries its style with it, so that it can be mailed or attached alone."""
    top = name == INDEX
    code = asset(*script.split()) if script else Asset(Markup(), "'none'")
    # Not every browser takes a file beside a local page for 'self'.
    styles = style.source if top else "'self' file:"
    policy = (
        f"default-src 'none'; style-src {styles}; script-src {code.source}; img-src data:; base-uri 'none'; "
        "require-trusted-types-for 'script'"
    )
    text = TEMPLATES.get_template(template).render(
        values,
        policy=Markup(policy),
        style=style.text if top else "",
        script=code.text,
        here=name,
        home=INDEX if top else f"../{INDEX}",
        pages=f"{names.FOLDER}/" if top else "",
    )
    return name, harmless(text)
