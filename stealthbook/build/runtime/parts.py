"""The files that a page loads on demand, by the name that `loadPart` takes.

They are gzipped here and not by the server, so they are small on any host. The exception is the
site's wasm: a browser keeps the code that it compiles only from a plain `.wasm` response.
"""

import base64
import gzip
import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import deflate

from calculators.rules import codec
from stealthbook.build.runtime.library import python_parts
from stealthbook.build.runtime.scripts import Scripts
from stealthbook.cache import cached, fingerprint
from stealthbook.loading import Library
from stealthbook.pages import search_entries


@dataclass(frozen=True)
class Parts:
    contents: Mapping[str, bytes]
    is_packed: bool = False
    """Whether each is in a script: a page opened from a disk can load those, but cannot fetch."""

    def with_texts(self, texts: Mapping[str, str]) -> "Parts":
        """The parts with these texts added, for `loadTextPart`."""
        added = {name: gzip.compress(text.encode(), 6, mtime=0) for name, text in texts.items()}
        return replace(self, contents={**self.contents, **added})

    def packed(self) -> "Parts":
        return Parts({**self.contents, "wasm": _gzipped_once(self.contents["wasm"])}, True)

    @cached_property
    def paths(self) -> dict[str, str]:
        """Each part's path in the site, named by content so that no cache can mix two builds."""
        return {
            name: f"assets/parts/{name}.{fingerprint(content)}.{self._suffix(name)}"
            for name, content in self.contents.items()
        }

    def files(self) -> dict[str, bytes]:
        """Each part's file, by path."""
        return {path: self._file(name) for name, path in self.paths.items()}

    def listing(self) -> str:
        """The statement that opens every page, and tells its scripts which parts are theirs."""
        parts = {
            name: {"path": path, "size": len(self.contents[name])}
            for name, path in self.paths.items()
        }
        build = {"id": fingerprint(repr(parts).encode()), "packed": self.is_packed, "parts": parts}
        return f"const BUILD = {json.dumps(build, separators=(',', ':'))};"

    def _suffix(self, name: str) -> str:
        if self.is_packed:
            return "js"
        return "wasm" if name == "wasm" else "bin"

    def _file(self, name: str) -> bytes:
        if not self.is_packed:
            return self.contents[name]
        # Base 85 is a sixteenth smaller than base 64.
        encoded = base64.b85encode(self.contents[name], pad=True).decode()
        return f'(globalThis.packedParts ??= {{}})[{json.dumps(name)}] = "{encoded}";'.encode()


def rules_texts(library: Library) -> dict[str, str]:
    """The parts that come from the rules, by name."""
    rules = {f"rules-{name}": codec.encode(ruleset) for name, ruleset in library.rulesets.items()}
    lists = {f"creatures-{name}": codec.encode(rows) for name, rows in library.creatures.items()}
    return {**rules, **lists, "search": search_entries(library)}


def browser_parts(texts: Mapping[str, str], scripts: Scripts, node_modules: Path) -> Parts:
    """Every part: Python, the lazy scripts, and the `texts` of the rules."""
    pyodide = node_modules / "pyodide"
    # One script, since a worker opened from a disk can load no other.
    worker = b"\n".join([(pyodide / "pyodide.asm.js").read_bytes(), scripts.python_worker.encode()])
    python = {
        "wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "worker": _gzipped_once(worker),
        **{name: _gzipped_once(content) for name, content in python_parts(pyodide).items()},
    }
    return Parts(python).with_texts({**scripts.lazy, **texts})


def _gzipped_once(contents: bytes) -> bytes:
    """The contents gzipped by libdeflate, whose best is 3% smaller than zlib's, and kept."""
    name = f"deflated-{fingerprint(contents)}"
    return cached(name, lambda _: bytes(deflate.gzip_compress(contents, compresslevel=12)))
