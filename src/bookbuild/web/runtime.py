"""Packs Pyodide, NumPy, the editor and our own Python for the browser.

docs/maintainers/running.md describes the files. What comes from a registry is packed once, and
kept beside the npm packages until the pins change, or the code that packs it.
"""

import gzip
import hashlib
import json
import subprocess
import sys
import zipfile
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

from bookbuild.config import DOCS, ROOT, files_in, linreg_sources, settings
from bookbuild.web import npm
from bookbuild.web.downloads import intact, is_intact

FOLDER = "assets/python/runtime"
SCRIPTS = DOCS / "assets" / "python"
PACKER = Path(__file__).with_name("pack.cjs")
PACKED = npm.FOLDER / "packed"
UNUSED_IN_NUMPY = {"tests", "f2py", "_pyinstaller", "conftest.py"}
NOTICE = """\
python.bin holds Pyodide {pyodide}, unmodified, under the Mozilla Public License 2.0. Its source is
at https://github.com/pyodide/pyodide. It is built from CPython (Copyright (c) 2001 Python Software
Foundation; All Rights Reserved) with Emscripten (Copyright (c) 2010-2014 Emscripten authors; MIT).
The libraries within CPython are credited at https://docs.python.org/{python}/license.html.
"""


def runtime_files() -> dict[str, bytes]:
    """Every file, by its name within FOLDER."""
    packed = intact(PACKED, _recipe(), _pack_third_party)
    files = {path.name: path.read_bytes() for path in sorted(packed.iterdir())}
    files["book.bin"] = _compress(_pack(own_modules()))
    files["worker.bin"] = _compress((SCRIPTS / "worker.js").read_bytes())
    return files


def own_modules() -> dict[str, bytes]:
    """Our Python that the browser runs, by the path that it is imported from."""
    source = ROOT / "src"
    paths = files_in(source, "bookbuild/browser/**/*.py")
    modules = {path.relative_to(source).as_posix(): path.read_bytes() for path in paths}
    for name, text in linreg_sources().items():
        modules[f"linreg/{name}"] = text.encode()
    return modules


def is_packed() -> bool:
    """Whether `runtime_files` will be quick, with nothing to download or compile."""
    return is_intact(PACKED, _recipe())


def manifest(files: Mapping[str, bytes]) -> dict[str, dict[str, object]]:
    """What files.js knows of each download."""
    return {
        name.removesuffix(".bin"): {"version": _digest(content), "size": len(content)}
        for name, content in files.items()
        if name.endswith(".bin")
    }


def download_wheel(folder: Path) -> Path:
    """NumPy's own wheel for Pyodide, from the index that pip is set to use."""
    pins = settings()["browser"]
    target = ["--platform", pins["platform"], "--python-version", pins["python"]]
    download = ["download", "--quiet", "--no-deps", *target, "--dest", str(folder)]
    subprocess.run([sys.executable, "-m", "pip", *download, f"numpy=={pins['numpy']}"], check=True)
    return next(folder.glob("numpy-*.whl"))


def _recipe() -> str:
    pins = json.dumps([settings()["npm"], settings()["browser"]]).encode()
    code = [path.read_bytes() for path in (Path(__file__), PACKER, SCRIPTS / "editor.js")]
    return _digest(pins, *code)


def _pack_third_party(folder: Path) -> None:
    with TemporaryDirectory() as work:
        files = _python() | _numpy(Path(work)) | _editor()
    for name, content in files.items():
        (folder / name).write_bytes(content)


def _python() -> dict[str, bytes]:
    pyodide = npm.package("pyodide")
    names = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"]
    files = {name: (pyodide / name).read_bytes() for name in names}
    # None of the packages that the lock file lists is served.
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    files["pyodide-lock.json"] = json.dumps(lock).encode()
    texts = npm.package("spdx-license-list") / "licenses"
    notice = NOTICE.format(pyodide=settings()["npm"]["pyodide"], **settings()["browser"])
    licences = {"Pyodide": notice.encode()}
    for name in "MPL-2.0", "Python-2.0.1", "MIT":
        entry = json.loads((texts / f"{name}.json").read_bytes())
        licences[name] = entry["licenseText"].encode()
    return {"python.bin": _compress(_pack(files)), "python.LICENSE.txt": _joined(licences)}


def _numpy(work: Path) -> dict[str, bytes]:
    """The wheel, without what only a developer uses, and with its Python compiled."""
    site = work / "site"
    with zipfile.ZipFile(download_wheel(work)) as wheel:
        licences = {
            name: wheel.read(name)
            for name in wheel.namelist()
            if ".dist-info/licenses/" in name and not name.endswith("/")
        }
        wheel.extractall(site, [name for name in wheel.namelist() if _is_used(name)])
    npm.run_script(PACKER, {"pyodide": str(npm.package("pyodide")), "folder": str(site)}, "compile")
    paths = sorted(path for path in site.rglob("*") if path.suffix in (".pyc", ".so"))
    files = {path.relative_to(site).as_posix(): path.read_bytes() for path in paths}
    return {"numpy.bin": _compress(_pack(files)), "numpy.LICENSE.txt": _joined(licences)}


def _is_used(name: str) -> bool:
    return name.endswith((".py", ".so")) and UNUSED_IN_NUMPY.isdisjoint(name.split("/"))


def _editor() -> dict[str, bytes]:
    modules = npm.modules("editor")
    request = {"esbuild": npm.package("esbuild"), "entry": SCRIPTS / "editor.js", "from": modules}
    bundle = npm.run_script(PACKER, {key: str(path) for key, path in request.items()}, "bundle")
    licences = {
        path.parent.relative_to(modules).as_posix(): path.read_bytes()
        for path in sorted(modules.rglob("LICENSE*"))
    }
    return {"editor.bin": _compress(bundle.encode()), "editor.LICENSE.txt": _joined(licences)}


def _pack(files: Mapping[str, bytes]) -> bytes:
    """As `unpack` in worker.js reads it, which takes no copy and no Python, unlike a zip file."""
    index = json.dumps([[path, len(content)] for path, content in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])


def _joined(licences: Mapping[str, bytes]) -> bytes:
    return b"\n\n".join(f"== {name} ==\n\n".encode() + text for name, text in licences.items())


def _compress(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]
