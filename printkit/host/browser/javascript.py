"""The browser's own objects, and the npm packages that the site carries.

A package is needed in the middle of a job, where Python cannot wait for a promise. So its script is
read as a file, which fetches it, and run at once. The site's build pins each package's version.
"""

import re
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

_PACKAGES = Path("/npm")
_RESVG = _PACKAGES / "@resvg/resvg-wasm"
_BROTLI = _PACKAGES / "brotli-dec-wasm/pkg"
_MAGICK = _PACKAGES / "@imagemagick/magick-wasm/dist"
# What the package's own `initWasm` does, but for waiting.
_START_RESVG = """
__wbg_finalize_init(new WebAssembly.Instance(compiled, __wbg_get_imports()), compiled);
initialized = true;
"""
# Given a compiled module, ImageMagick waits for nothing, yet it starts by promises. So it runs
# without `async` and `await`, and with a Promise that is its value at once.
_START_MAGICK = """
function Promise(settle) { let result; settle((value) => { result = value; }); return result; }
exports.initializeImageMagick(compiled);
"""


def scope() -> Any:
    """JavaScript's global object."""
    return import_module("js")


def value(data: object) -> Any:
    """A copy in JavaScript, where dictionaries are objects and bytes are a Uint8Array."""
    return import_module("pyodide.ffi").to_js(data, dict_converter=scope().Object.fromEntries)


def error() -> type[Exception]:
    """What Python raises for anything that JavaScript throws."""
    thrown: type[Exception] = import_module("pyodide.ffi").JsException
    return thrown


@cache
def _compiled(path: Path) -> Any:
    return scope().WebAssembly.Module.new(value(path.read_bytes()))


def _exports(script: str, compiled: Any = None) -> Any:
    """Runs a CommonJS script, which may use the `compiled` WebAssembly."""
    module = value({"exports": {}})
    scope().Function.new("module", "exports", "compiled", script)(module, module.exports, compiled)
    return module.exports


@cache
def wasi() -> Any:
    """The function in wasi.js that runs a command."""
    return _exports(Path(__file__).with_name("wasi.js").read_text("utf-8"))


@cache
def color_table() -> Any:
    """The function in color_table.js that looks pixels up."""
    return _exports(Path(__file__).with_name("color_table.js").read_text("utf-8"))


def start_resvg() -> Any:
    """The class `Resvg`, with a memory of its own."""
    script = (_RESVG / "index.js").read_text("utf-8") + _START_RESVG
    return _exports(script, _compiled(_RESVG / "index_bg.wasm")).Resvg


@cache
def bidi() -> Any:
    return _exports((_PACKAGES / "bidi-js/dist/bidi.min.js").read_text("utf-8"))()


@cache
def magick() -> Any:
    """ImageMagick's classes and constants."""
    script = re.sub(r"\b(async|await) ", "", (_MAGICK / "index.umd.cjs").read_text("utf-8"))
    return _exports(script + _START_MAGICK, _compiled(_MAGICK / "x86/magick.wasm"))


def start_brotli() -> Any:
    """The class `DecompressStream`, with a memory of its own."""
    script = (_BROTLI / "brotli_dec_wasm.js").read_text("utf-8")
    # It comes only as an ES module, which could not be run without waiting.
    script = re.sub(r"export\{(\w+) as initSync.*", r"\1({ module: compiled });", script)
    script = script.replace("export ", "").replace("import.meta.url", "''")
    script += "\nmodule.exports = { DecompressStream };"
    return _exports(script, _compiled(_BROTLI / "brotli_dec_wasm_bg.wasm")).DecompressStream
