"""Build the site and its offline copies."""

import logging
import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.commands.build import build as run_mkdocs
from mkdocs.config import load_config
from mkdocs.exceptions import Abort

from calculators import StealthbookError
from stealthbook.build import destinations
from stealthbook.build.offline import downloads as download_links
from stealthbook.build.offline.app import write_service_worker
from stealthbook.build.offline.folder import write_zip
from stealthbook.build.offline.recognising import is_copy
from stealthbook.build.offline.single_file import write_single_file
from stealthbook.build.plugin import StealthbookPlugin
from stealthbook.build.product import Product
from stealthbook.project import project_root


def build_site(
    destination: Path | None,
    rules: Sequence[Path] = (),
    only: Sequence[str] = (),
    downloads: bool = True,
    *,
    zip_file: Path | None = None,
    single_file: Path | None = None,
) -> None:
    """Write the site into `destination`, and each copy that is given a path.

    With `downloads` the site holds both copies and offers them. If anything fails, every earlier
    output is left as it was.
    """
    folder = destination.resolve() if destination else None
    copies = {
        name: path.resolve()
        for name, path in [(download_links.ZIP, zip_file), (download_links.ONE_FILE, single_file)]
        if path
    }
    try:
        _check_outputs(folder, list(copies.values()), rules)
        with TemporaryDirectory(prefix="stealthbook-") as scratch:
            destinations.publish(_build(Path(scratch), folder, copies, rules, only, downloads))
    except OSError as error:
        raise StealthbookError(f"The build could not be written: {error}") from error


def _check_outputs(folder: Path | None, files: list[Path], rules: Sequence[Path]) -> None:
    outputs = [folder, *files] if folder else files
    if len(set(outputs)) < len(outputs):
        raise StealthbookError("Two outputs were given the same path. Give each its own.")
    if folder:
        sources = [project_root() / name for name in ("docs", "rules_data", "templates")]
        for source in (*sources, *rules):
            if folder.is_relative_to(source.resolve()):
                raise StealthbookError(
                    f"{folder} is in {source}, which the build reads. Build into another folder."
                )
        destinations.check_folder(folder)
    for file in files:
        _check_file(file)
    for output in outputs:
        destinations.check_permission(output)


def _check_file(file: Path) -> None:
    if file.is_dir():
        raise StealthbookError(f"{file} is a folder. Name the file to write.")
    if file.exists() and not (file.is_file() and (not file.stat().st_size or is_copy(file))):
        raise StealthbookError(
            f"{file} is not an earlier copy of Stealthbook. Delete it, or name another file."
        )


def _build(
    scratch: Path,
    folder: Path | None,
    copies: dict[str, Path],
    rules: Sequence[Path],
    only: Sequence[str],
    downloads: bool,
) -> dict[Path, Path]:
    """Make everything in `scratch`, and give each destination's finished file or folder."""
    site = scratch / "site"
    product = _write_pages(site, rules, only)
    offered = folder is not None and downloads
    writers = {download_links.ZIP: write_zip, download_links.ONE_FILE: write_single_file}
    for name, write in writers.items():
        if offered or name in copies:
            write(site, product, scratch / name)
    if offered:
        download_links.offer(site, scratch)
        write_service_worker(site, product.scripts.service_worker)
    outputs = {folder: site} if folder else {}
    for name, path in copies.items():
        if folder and path.is_relative_to(folder):
            within = site / path.relative_to(folder)
            if within.exists() and not is_copy(within):
                raise StealthbookError(f"The site has its own {within.name}. Name another file.")
            within.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(scratch / name, within)
        else:
            outputs[path] = scratch / name
    destinations.write_receipt(site)
    return outputs


def _write_pages(site: Path, rules: Sequence[Path], only: Sequence[str]) -> Product:
    config = load_config(str(project_root() / "mkdocs.yml"), site_dir=str(site))
    plugin = config.plugins["stealthbook"]
    assert isinstance(plugin, StealthbookPlugin)
    plugin.config.rules = [str(path) for path in rules]
    plugin.config.only = list(only)
    # MkDocs logs the cause of a failure and raises a vaguer error. Raise the cause, once.
    log = logging.getLogger("mkdocs.commands.build")
    log.addFilter(_is_not_an_error)
    try:
        run_mkdocs(config)
    except Abort as error:
        raise StealthbookError(str(error.__context__ or error)) from error
    finally:
        log.removeFilter(_is_not_an_error)
    return plugin.product


def _is_not_an_error(record: logging.LogRecord) -> bool:
    return record.levelno < logging.ERROR
