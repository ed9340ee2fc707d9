"""Hands the generated pages and the browser's runtime to MkDocs."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files

from calculators import StealthbookError
from stealthbook.build.content import site_content
from stealthbook.build.destinations import write_receipt
from stealthbook.build.finished_html import FinishedHtml
from stealthbook.build.licences import shipped_software
from stealthbook.build.naming import name_by_content
from stealthbook.build.offline.app import write_service_worker
from stealthbook.build.offline.trimming import trim
from stealthbook.build.product import Product
from stealthbook.build.runtime import browser_parts, bundle_scripts, calculator_styles
from stealthbook.build.runtime.npm import node_modules
from stealthbook.build.styles import join_styles
from stealthbook.project import project_root


class StealthbookConfig(base.Config):  # type: ignore[no-untyped-call]
    rules = config_options.ListOfItems(config_options.Dir(exists=True), default=[])
    """Folders of house rules."""
    only = config_options.ListOfItems(config_options.Type(str), default=[])
    """The ids of the rulesets to build; all of them if empty."""


class StealthbookPlugin(FinishedHtml, BasePlugin[StealthbookConfig]):  # type: ignore[no-untyped-call]
    product: Product
    """What the last build made, for the offline copies to use."""
    _is_preview = False

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._is_preview = command == "serve"

    def on_shutdown(self) -> None:
        self._is_preview = False  # MkDocs keeps this object for the life of the process.

    def on_config(self, config: MkDocsConfig) -> None:
        # A service worker would answer with the pages as they were before each edit.
        config.extra["service_worker"] = not self._is_preview
        # Taken from the theme, which would link to each.
        self._sheets, config.extra_css = config.extra_css, []

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        try:
            libraries = node_modules()
            rules = [Path(folder) for folder in self.config.rules]
            content = site_content(rules, self.config.only, shipped_software(libraries))
            scripts = bundle_scripts(libraries)
            parts = browser_parts(content.texts, scripts, libraries)
        except StealthbookError as error:
            raise PluginError(str(error)) from error
        self.product = Product(content.games, scripts, parts)
        config.extra["parts"] = parts.listing()
        generated: dict[str, str | bytes] = {"assets/calculator.css": calculator_styles()}
        generated |= {f"assets/{name}.js": script for name, script in scripts.entries.items()}
        generated |= {page.path: page.markdown for page in content.pages}
        generated |= parts.files()
        written = config.nav or []
        config.nav = _navigation((page.nav, page.path) for page in content.pages) + written
        for path, text in generated.items():
            files.append(File.generated(config, path, content=text))
        return files

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site = Path(config.site_dir)
        join_styles(site, self._sheets)
        trim(site)
        name_by_content(site)
        if not self._is_preview:
            write_service_worker(site, self.product.scripts.service_worker)
            write_receipt(site)

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: object
    ) -> LiveReloadServer:
        for folder in (project_root() / "rules_data", project_root() / "templates"):
            server.watch(str(folder))
        for rules in self.config.rules:
            server.watch(rules)
        return server


def _navigation(pages: Iterable[tuple[tuple[str, ...], str]]) -> list[dict[str, Any]]:
    """MkDocs' nested `nav`, from each page's titles and path. Neighbours share a section."""
    top: list[dict[str, Any]] = []
    for titles, path in pages:
        if not titles:
            continue
        *sections, title = titles
        level = top
        for section in sections:
            if not level or not isinstance(level[-1].get(section), list):
                level.append({section: []})
            level = level[-1][section]
        level.append({title: path})
    return top
