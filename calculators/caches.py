"""The engine's remembered results, all together."""

import gc
import sys
from typing import TypeVar

T = TypeVar("T")
_lasting: list[object] = []


def lasting(cached: T) -> T:
    """Has `forget_results` spare a bounded cache that holds no ruleset and is slow to fill."""
    _lasting.append(cached)
    return cached


def forget_results() -> None:
    """Empties the engine's `functools` caches. They are found, so that none is missed."""
    modules = [module for name, module in sys.modules.items() if name.startswith("calculators.")]
    for module in modules:
        for member in vars(module).values():
            if hasattr(type(member), "cache_clear") and member not in _lasting:
                member.cache_clear()
    # The browser's heap never shrinks, so cycles must go before the next ruleset is made. It has
    # frozen what it loaded, which makes this quick. Elsewhere the usual collections will do.
    if gc.get_freeze_count():
        gc.collect()
