#!/usr/bin/env python3
"""Set Tableside up and start it: python3 installer/bootstrap.py run"""

# Any Python must be able to read this file, so that an old one gets the message below and not a syntax error.
import sys

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "Tableside needs Python 3.11 or newer, and this is Python " + sys.version.split()[0] + ".\n"
        "Install a newer one from https://www.python.org/downloads/ and run this command with it."
    )

if __name__ == "__main__":
    from pathlib import Path

    checkout = Path(__file__).resolve().parent.parent
    sys.path.insert(0, str(checkout))

    from installer.commands import main

    sys.exit(main(checkout, sys.argv[1:]))
