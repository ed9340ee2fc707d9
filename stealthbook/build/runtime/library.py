"""The zips that Pyodide imports from: what it needs of the standard library, and the engine."""

import io
import os
import re
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import jinja2
import markupsafe

import calculators
from calculators.page import environment
from stealthbook.cache import cached, fingerprint
from stealthbook.project import project_root, source_files

PYTHON = "3.13"
"""Pyodide's own version: bytecode from any other would not load."""
COMPILER = Path(__file__).with_name("bytecode.py")

STAND_INS = {
    # Imported at the start and never used. They would bring a third of the download with them.
    "asyncio.py": b"",
    "importlib/resources/abc.py": b"",
    "importlib/resources/__init__.py": b"",
    "ipaddress.py": b"",
    "jinja2/bccache.py": b"BytecodeCache = FileSystemBytecodeCache = MemcachedBytecodeCache = None",
    "threading.py": b"from _thread import allocate_lock as Lock",
    # `inspect` wants only the names of these flags, from the lowest bit up.
    "dis.py": (
        b"names = 'OPTIMIZED NEWLOCALS VARARGS VARKEYWORDS NESTED GENERATOR NOFREE COROUTINE "
        b"ITERABLE_COROUTINE ASYNC_GENERATOR'.split()\n"
        b"COMPILER_FLAG_NAMES = {1 << bit: name for bit, name in enumerate(names)}"
    ),
    # The templates arrive compiled.
    "jinja2/compiler.py": b"CodeGenerator = generate = None",
    "jinja2/lexer.py": b"Lexer = TokenStream = get_lexer = None",
    "jinja2/parser.py": b"Parser = None",
    # These two keep their imports from `pyodide_js`, which a snapshot expects to find.
    "pyodide/_package_loader.py": (
        b"from pathlib import Path\n"
        b"from pyodide_js import loadedPackages\n"
        b"SITE_PACKAGES = DSO_DIR = Path('/lib')\n"
        b"def init_loaded_packages(): pass"
    ),
    "pyodide/webloop.py": (
        b"from pyodide_js._api import scheduleCallback\ndef _initialize_event_loop(): pass"
    ),
}
UNUSED = {
    f"jinja2/{name}.py"
    for name in (
        *("_identifier", "constants", "ext", "idtracking", "meta", "nativetypes", "optimizer"),
        *("sandbox", "visitor"),
    )
}
LIBRARY = "library"

Files = dict[str, bytes]


class _NoCompilerError(Exception):
    pass


def python_parts(pyodide: Path) -> dict[str, bytes]:
    """The library, and `python-NAME` for each package that is sent on its first use."""
    files = _unzipped(_whole_library(pyodide))
    parts = {}
    for package, modules in _standard_modules().items():
        if package != LIBRARY:
            folder = f"calculators/{package}/"
            prefixes = folder, *_compiled_templates_of(package)
            own = [path for path in files if path.startswith(prefixes) or _module(path) in modules]
            parts[f"python-{package}"] = _zipped({path: files.pop(path) for path in own})
    return {LIBRARY: _zipped(files), **parts}


def _compiled_templates_of(package: str) -> list[str]:
    """The paths, without their suffixes, of a package's own compiled templates."""
    folder = project_root() / "templates" / "calculator" / package
    names = (f"{package}/{path.name}" for path in folder.glob("*.jinja"))
    return [f"templates/{jinja2.ModuleLoader.get_template_key(name)}." for name in names]


def _whole_library(pyodide: Path) -> bytes:
    """A zip of all the Python: as bytecode, or as source where no Python 3.13 can be had."""
    templates = project_root() / "templates" / "calculator"
    packages = {path: source for path, source in package_sources().items() if path not in UNUSED}
    packages |= STAND_INS
    standard = (pyodide / "python_stdlib.zip").read_bytes()
    inputs = (
        standard,
        *packages.values(),
        *(path.read_bytes() for path in source_files(templates, "**/*.jinja")),
        COMPILER.read_bytes(),
        repr(([*packages], _standard_modules())).encode(),
    )

    def sources() -> Files:
        return _standard_sources(standard) | packages | _template_sources(templates)

    try:
        return cached(
            f"library-{fingerprint(*inputs)}", lambda folder: _compiled(sources(), folder)
        )
    except _NoCompilerError as error:
        print(
            f"The calculators will start more slowly: compiling them needs Python {PYTHON} or, "
            f"without it, the network ({error}).",
            file=sys.stderr,
        )
        return _zipped(sources())


def _standard_modules() -> dict[str, list[str]]:
    """The listed modules of the standard library, by the heading that they are under."""
    text = Path(__file__).with_name("standard-modules.txt").read_text("utf-8")
    pieces = [LIBRARY, *re.split(r"\[(\w+)\]", re.sub("#.*", "", text))]
    return {name: names.split() for name, names in zip(pieces[::2], pieces[1::2], strict=True)}


def _module(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def _standard_sources(archive: bytes) -> Files:
    wanted = {name for names in _standard_modules().values() for name in names}
    return {path: source for path, source in _unzipped(archive).items() if _module(path) in wanted}


def package_sources() -> Files:
    folders = (Path(package.__path__[0]) for package in (calculators, jinja2, markupsafe))
    return {
        path.relative_to(folder.parent).as_posix(): path.read_bytes()
        for folder in folders
        for path in source_files(folder, "**/*.py")
    }


def _template_sources(folder: Path) -> Files:
    """The templates as Python modules, which `jinja2.ModuleLoader` imports."""
    jinja = environment(jinja2.FileSystemLoader(folder))
    names = (path.relative_to(folder).as_posix() for path in source_files(folder, "**/*.jinja"))
    return {
        f"templates/{jinja2.ModuleLoader.get_module_filename(name)}": jinja.compile(
            (folder / name).read_text("utf-8"), name, name, raw=True, defer_init=True
        ).encode()
        for name in names
    }


def _compiled(sources: Files, scratch: Path) -> bytes:
    """A zip of the sources' bytecode. uv finds the Python that compiles them, or fetches it."""
    folder = scratch / "sources"
    for path, source in sources.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(source)
    # pyenv offers an interpreter only in a folder that asks for it.
    (scratch / ".python-version").write_text(PYTHON, "utf-8")
    settings = {name: value for name, value in os.environ.items() if name != "PYENV_VERSION"}
    settings["PYTHONHASHSEED"] = "0"
    uv = [sys.executable, "-m", "uv", "run", "--no-project", "--python", PYTHON]
    command = [*uv, "python", "-S", "-P", str(COMPILER), folder.name]
    print("Compiling the calculators' Python (once for each version)", file=sys.stderr)
    run = subprocess.run(
        command, cwd=scratch, env=settings, capture_output=True, text=True, errors="replace"
    )
    if run.returncode:
        raise _NoCompilerError((run.stdout + run.stderr).strip().rpartition("\n")[2].strip())
    return _zipped({f"{path}c": (folder / f"{path}c").read_bytes() for path in sources})


def _unzipped(archive: bytes) -> Files:
    with ZipFile(io.BytesIO(archive)) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def _zipped(files: Mapping[str, bytes]) -> bytes:
    """The files as a zip with fixed dates.

    They are stored, since the whole is gzipped later, which packs it tighter.
    """
    buffer = io.BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
    return buffer.getvalue()
