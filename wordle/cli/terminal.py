"""What the commands need to know about where their output goes."""

import os
import sys


def has_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR")
