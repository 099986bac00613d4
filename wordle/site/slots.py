"""Markup with `<!-- slot NAME -->…<!-- /slot -->` in it."""

import re
from collections.abc import Mapping

_SLOT_OR_COMMENT = re.compile(r"<!-- slot (\w+) -->.*?<!-- /slot -->|<!--.*?-->", re.DOTALL)


def filled(markup: str, slots: Mapping[str, str]) -> str:
    """Comments and unfilled slots are dropped."""
    return _SLOT_OR_COMMENT.sub(lambda slot: slots.get(slot[1], ""), markup)
