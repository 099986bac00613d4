"""python build.py [serve | test | bench] [options]. With no command, builds the site.

test                  every linter and test; --all-browsers adds Firefox, WebKit and Hugo
test quick            the linters and tests/unit, with no browser
test PATH             only the tests in that file or folder
Any other argument after `test` goes to pytest.
"""

import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 15):
    sys.exit("wordle needs Python 3.15 or newer.")

from wordle.cli import main

if __name__ == "__main__":
    arguments = sys.argv[1:]
    if arguments[:1] in (["test"], ["bench"]):
        task = [sys.executable, "-m", "tools.tasks", *arguments]
        sys.exit(subprocess.call(task, cwd=Path(__file__).parent))
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__, end="\n\n")
    is_build = not arguments or arguments[0].startswith("-")
    if not (is_build or arguments[0] == "serve"):
        sys.exit(__doc__)
    sys.exit(main(["build", *arguments] if is_build else arguments))
