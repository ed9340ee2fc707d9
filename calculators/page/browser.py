"""The worker's one way into Python."""

import gc
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from jinja2 import ModuleLoader

from calculators.page.rendering import environment
from calculators.page.session import Reply, Session
from calculators.rules import codec

_TEMPLATES = ModuleLoader(Path(__file__).parents[2] / "templates")
"""The shipped library holds the compiled templates beside this package."""
_FIRST_TEMPLATES = (
    *("answer", "notice", "dialog", "form", "saved", "keep", "result", "ledger"),
    *("screens/duel", "screens/play", "macros", "fields", "cards", "pairs", "rounds"),
    *("party", "table_tools"),
)


def load_first_templates() -> None:
    """Loads those that most first answers use, so that a snapshot can hold them."""
    for name in _FIRST_TEMPLATES:
        environment(_TEMPLATES).get_template(f"{name}.html.jinja")


def connect(ruleset_json: str, send_ahead: Callable[[str], object]) -> Callable[[str], str]:
    """A function from a request to its reply, both JSON. `calculators.page.session` has them."""
    session = Session(codec.decode(ruleset_json), _TEMPLATES, send_ahead)
    # What is loaded by now stays, so collections are quick. Frequent full ones then keep the
    # heap from growing, and a wasm heap never shrinks.
    gc.freeze()
    gc.set_threshold(2000, 1, 1)
    return lambda request: json.dumps(_reply(session, json.loads(request)))


def _reply(session: Session, request: dict[str, Any]) -> Reply:
    """The session's reply, or the name of a package to fetch before asking again."""
    # What a request builds is mostly in use until its end, so collecting on the way frees little.
    # The same goes for a long job that takes many requests.
    gc.disable()
    try:
        return session.handle(request)
    except ModuleNotFoundError as error:
        package, _, name = (error.name or "").partition(".")
        if package != "calculators" or "." in name:
            raise
        return {"needsPackage": name}
    finally:
        if not session.is_awaited:
            gc.enable()
