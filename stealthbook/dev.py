"""Serve or test a checkout on a machine that has only Python and Node.

    python3 -m stealthbook.dev serve [OPTIONS OF stealthbook serve]
    python3 -m stealthbook.dev test [OPTIONS OF pytest]
    python3 -m stealthbook.dev install    # what the tests and the linters need

This runs before anything is installed, so it imports the standard library alone.
"""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
ENVIRONMENT = CHECKOUT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# The headless shell comes first: with no window to draw, it runs the tests in half the time.
CHROMIUM_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)


def find_chromium() -> str | None:
    """The path of an installed Chromium. None leaves Playwright to use its own."""
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def install_python(requirement: str, with_uv: bool = False) -> None:
    """Make the environment, and install into it unless this manifest is there already."""
    manifest = (CHECKOUT / "pyproject.toml").read_bytes()
    receipt = ENVIRONMENT / f"installed{requirement}.toml"
    # An interrupted pip leaves this behind, and perhaps half of a package.
    unfinished = ENVIRONMENT / "installing.txt"
    is_whole = PYTHON.exists() and not unfinished.exists()
    if is_whole and _has_contents(receipt, manifest):
        return
    if not is_whole or _status(PYTHON, "-m", "pip", "--version", is_quiet=True):
        print(f"Making {ENVIRONMENT}", flush=True)
        if _status(sys.executable, "-m", "venv", "--clear", ENVIRONMENT):
            raise SystemExit(
                f"{ENVIRONMENT} could not be made. On Debian or Ubuntu, install python3-venv. "
                "Then run this again."
            )
    print("Installing Stealthbook and what it needs", flush=True)
    unfinished.touch()
    status = _install_with_uv(requirement) if with_uv else _pip("--editable", requirement)
    if status >= 0:  # Otherwise a signal stopped it.
        unfinished.unlink()
    if status:
        raise SystemExit(status)
    receipt.write_bytes(manifest)


def _pip(*arguments: str) -> int:
    return _status(PYTHON, "-m", "pip", "install", "--quiet", *arguments)


def _install_with_uv(requirement: str) -> int:
    """Installs with uv, and returns its exit status.

    uv is several times as fast as pip, but does not read pip's settings, such as a mirror.
    """
    command = ["uv", "pip", "install", "--quiet", "--python", str(PYTHON)]
    if sys.dont_write_bytecode:  # Then nothing else would compile the packages.
        command.append("--compile-bytecode")
    return _pip("uv") or _status(PYTHON, "-m", *command, "--editable", requirement)


def install_javascript() -> None:
    """Install the packages of the lock file, unless they are there already."""
    lock = (CHECKOUT / "package-lock.json").read_bytes()
    receipt = CHECKOUT / "node_modules/.installed-lock.json"
    if not _has_contents(receipt, lock):
        _run(shutil.which("npm") or "npm", "ci", "--no-audit", "--no-fund", "--loglevel=error")
        receipt.write_bytes(lock)


def _has_contents(file: Path, contents: bytes) -> bool:
    return file.is_file() and file.read_bytes() == contents


def install(options: list[str]) -> None:
    if options:
        raise SystemExit("`install` takes no options.")
    with ThreadPoolExecutor() as beside:
        javascript = beside.submit(install_javascript)
        install_python(".[dev]", with_uv=True)
        javascript.result()


def serve(options: list[str]) -> None:
    install_python(".")
    _exec_module("stealthbook", "serve", *options)


def test(options: list[str]) -> None:
    install([])
    if not find_chromium():
        _run(PYTHON, "-m", "playwright", "install", "chromium")
    # One more than the cores, since a browser's test spends some of its time waiting.
    workers = min((os.cpu_count() or 1) + 1, 4)
    _exec_module("pytest", f"--numprocesses={workers}", "--dist=worksteal", *options)


def _exec_module(module: str, *options: str) -> None:
    """Runs a module in place of this process where the system can, so a signal reaches it."""
    command = [str(PYTHON), "-m", module, *options]
    if os.name == "nt":
        _run(*command)
    else:
        os.chdir(CHECKOUT)
        os.execv(PYTHON, command)


def _run(*command: str | Path) -> None:
    if status := _status(*command):
        raise SystemExit(status)


def _status(*command: str | Path, is_quiet: bool = False) -> int:
    return subprocess.run(command, cwd=CHECKOUT, check=False, capture_output=is_quiet).returncode


def main(arguments: list[str]) -> None:
    commands = {"serve": serve, "test": test, "install": install}
    if not arguments or arguments[0] not in commands:
        raise SystemExit("Usage: python3 -m stealthbook.dev serve|test|install [OPTIONS]")
    if sys.version_info < (3, 11):  # noqa: UP036 - nothing has checked the version yet
        raise SystemExit(f"Stealthbook needs Python 3.11 or later, not {sys.version.split()[0]}.")
    try:
        commands[arguments[0]](arguments[1:])
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    main(sys.argv[1:])
