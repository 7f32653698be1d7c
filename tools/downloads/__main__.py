"""Build the downloads into dist/, and check each by unpacking it elsewhere and playing it."""

import argparse
import sys

from tools import ROOT
from tools.downloads import check, desktop
from tools.downloads.systems import Linux, Windows
from tools.port import build, emulate
from tools.port.fetch import run


def wheel() -> None:
    run(sys.executable, "-m", "build", "--wheel", "--outdir", desktop.DIST, ROOT)
    check.wheel(max(desktop.DIST.glob("*.whl")))


def linux() -> None:
    check.archive(Linux(), desktop.build(Linux()))


def windows() -> None:
    with Windows() as system:
        check.archive(system, desktop.build(system))


def port() -> None:
    build.main()
    emulate.main()


def main() -> None:
    downloads = {work.__name__: work for work in (wheel, linux, port, windows)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=downloads)
    only = parser.parse_args().only
    for name in [only] if only else downloads:
        print(f"== {name}", flush=True)
        downloads[name]()


main()
