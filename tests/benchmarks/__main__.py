"""`python build.py bench [GROUP …]`: one table, measured in one run."""

import argparse
from importlib import import_module

from tests.benchmarks.table import Table

GROUPS = [
    "startup",
    "compare",
    "play",
    "more_games",
    "dialogs",
    "making",
    "solver",
    "boards",
    "solver_page",
    "check",
    "check_page",
    "tree",
    "publishing",
    "tricks",
]

parser = argparse.ArgumentParser(prog="python build.py bench")
parser.add_argument("groups", nargs="*", metavar="GROUP", help=f"any of {', '.join(GROUPS)}")
chosen = parser.parse_args().groups or GROUPS
if unknown := set(chosen) - set(GROUPS):
    parser.error(f"no such group: {', '.join(unknown)}")
table = Table()
for group in chosen:
    import_module(f"tests.benchmarks.{group}").measure(table)
