"""Name each script and style by its content, so that no cache gives a page another build's."""

import re
from pathlib import Path

from stealthbook.cache import fingerprint

# The parts are in a folder of their own, and have such names already.
_RENAMED = ("assets/*.js", "assets/*.css")
_REFERENCE = re.compile(rb'\bassets/[\w/-]+\.(?:js|css)(?=")')


def name_by_content(site: Path) -> None:
    names = {}
    for file in [file for pattern in _RENAMED for file in site.glob(pattern)]:
        renamed = file.rename(file.with_stem(f"{file.stem}.{fingerprint(file.read_bytes())}"))
        old, new = (path.relative_to(site).as_posix().encode() for path in (file, renamed))
        names[old] = new
    for page in site.rglob("*.html"):
        page.write_bytes(
            _REFERENCE.sub(lambda match: names.get(match[0], match[0]), page.read_bytes())
        )
