"""The Licences page holds the whole licence of each library that the site ships."""

import json
from importlib.metadata import distribution

from bs4 import BeautifulSoup

from stealthbook.build.runtime.npm import node_modules
from stealthbook.project import project_root
from stealthbook.site import build_site


def test_every_shipped_package_is_named_with_its_own_licence_file(tmp_path):
    build_site(tmp_path, only=["dnd-5e-2014"], downloads=False)
    page = BeautifulSoup((tmp_path / "licences/index.html").read_text("utf-8"), "html.parser")
    entries = page.select(".sb-licence")
    texts = [entry.pre.text for entry in entries]
    sources = {entry.a["href"].rpartition("/")[2].removesuffix(".js") for entry in entries}

    shipped = set(json.loads((project_root() / "package.json").read_text("utf-8"))["dependencies"])
    shipped.remove("esbuild")
    assert shipped <= sources
    files = [file for name in shipped for file in (node_modules() / name).glob("LICENSE*")]
    for name in ("jinja2", "markupsafe", "mkdocs-material"):
        listed = distribution(name).files
        files.append(
            next(file.locate() for file in listed if file.match("*-info/licenses/LICENSE*"))
        )
    for file in files:
        assert file.read_text("utf-8").strip("\n") in texts, file
    # Pyodide, Python and the QR code generator carry no file.
    for phrase in ("Exhibit B", "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2", "Kazuhiko Arase"):
        assert any(phrase in text for text in texts)
