"""Put finished output in place: all of it or none, and never over anything but an earlier build."""

import os
import shutil
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from calculators import StealthbookError

RECEIPT = ".stealthbook-build"
"""Lists the files of a build, so that the next one knows what it may remove."""

_STAGING = ".stealthbook-staging-"
_LEFT_BY_FILE_MANAGERS = {".DS_Store", "Thumbs.db", "desktop.ini"}


def file_names(folder: Path) -> list[str]:
    """Every file under `folder`, as a sorted list of relative URL paths."""
    files = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return sorted(path.relative_to(folder).as_posix() for path in files)


def write_receipt(site: Path) -> None:
    names = (name for name in file_names(site) if name != RECEIPT)
    (site / RECEIPT).write_bytes("".join(f"{name}\n" for name in names).encode())


def check_folder(folder: Path) -> None:
    """Refuse a folder that holds anything an earlier build did not write."""
    if folder.exists() and not folder.is_dir():
        raise StealthbookError(f"{folder} is a file. The site needs a folder.")
    receipt = folder / RECEIPT
    ours = {RECEIPT, *receipt.read_text("utf-8").splitlines()} if receipt.is_file() else set()
    for name in file_names(folder):
        is_ignorable = name.startswith(_STAGING) or Path(name).name in _LEFT_BY_FILE_MANAGERS
        if name not in ours and not is_ignorable:
            raise StealthbookError(
                f"{folder} holds {name}, which is not from an earlier build. "
                "Move it out, or build into another folder."
            )


def check_permission(destination: Path) -> None:
    folder = next(folder for folder in (destination, *destination.parents) if folder.is_dir())
    if not os.access(folder, os.W_OK):
        raise StealthbookError(f"You have no permission to write in {folder}. Build elsewhere.")


def publish(outputs: Mapping[Path, Path]) -> None:
    """Replace each destination with its finished file or folder, or leave all as they were."""
    with ExitStack() as cleanup:
        renames = []
        for destination, finished in outputs.items():
            destination.parent.mkdir(parents=True, exist_ok=True)
            # On the same disk, so that what can run out of space happens before any rename. A
            # folder's parent may be read-only, or on another disk.
            near = destination if destination.is_dir() else destination.parent
            staging = cleanup.enter_context(TemporaryDirectory(prefix=_STAGING, dir=near))
            renames += _stage(finished, destination, Path(staging))
        with ExitStack() as undo:
            for source, target in renames:
                shutil.move(source, target)
                undo.callback(shutil.move, target, source)
            undo.pop_all()


def _stage(finished: Path, destination: Path, staging: Path) -> list[tuple[Path, Path]]:
    """Bring `finished` into `staging`, and give the renames that swap it in."""
    new, old = staging / "new", staging / "old"
    shutil.move(finished, new)
    if not destination.exists():
        return [(new, destination)]
    if new.is_file():
        return [(destination, old), (new, destination)]
    check_folder(destination)
    # The folder itself stays: a shell or a web server may have it open.
    old.mkdir()
    return [
        *((entry, old / entry.name) for entry in destination.iterdir() if entry != staging),
        *((entry, destination / entry.name) for entry in new.iterdir()),
    ]
