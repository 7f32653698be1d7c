"""Play TriPeaks. `python main.py --help` lists the options."""

import sys

from tripeaks.cli import main

if __name__ == "__main__":
    sys.exit(main())
