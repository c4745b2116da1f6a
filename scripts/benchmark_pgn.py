#!/usr/bin/env python3
"""Times `arrocco convert` beside pgn-extract, PGN to PGN, in one run.

    scripts/benchmark_pgn.py GAMES.pgn [PROGRAM]

GAMES.pgn is repeated to 10 MB, and to 100 MB to show that time is linear and memory flat.
PROGRAM is a built `arrocco`; without it one is built. Linux only. Needs Debian's pgn-extract.
"""

import codecs
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from typing import NamedTuple

from benchmark import ROUNDS, compare, summary
from driver import build

PGN_EXTRACT = "/usr/games/pgn-extract"
MEGABYTE = 10**6


class Cost(NamedTuple):
    wall: float
    cpu: float


def repeated(games: bytes, megabytes: int, folder: str) -> Path:
    path = Path(folder, f"{megabytes}.pgn")
    path.write_bytes(games * max(1, round(megabytes * MEGABYTE / len(games))))
    return path


def cost(*command: str | Path) -> Cost:
    before, started = getrusage(RUSAGE_CHILDREN), time.monotonic()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    wall, after = time.monotonic() - started, getrusage(RUSAGE_CHILDREN)
    return Cost(wall, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def peak_mib(*command: str | Path) -> float:
    """From /proc, because a child's `ru_maxrss` starts at the size of this script."""
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            for line in Path(f"/proc/{process.pid}/status").read_text().splitlines():
                if line.startswith("VmHWM"):
                    peak = int(line.split()[1])
            time.sleep(0.01)
    return peak / 1024


def main() -> None:
    if len(sys.argv) not in (2, 3):
        sys.exit(__doc__)
    games = Path(sys.argv[1]).read_bytes().removeprefix(codecs.BOM_UTF8) + b"\n\n"
    program = sys.argv[2] if len(sys.argv) == 3 else build("--bin", "arrocco")
    convert = (program, "convert", "--to", "pgn")
    with tempfile.TemporaryDirectory() as folder:
        small, large = (repeated(games, megabytes, folder) for megabytes in (10, 100))
        pairs = [(cost(*convert, small), cost(PGN_EXTRACT, "-s", small)) for _ in range(ROUNDS)]
        megabytes = small.stat().st_size / MEGABYTE
        for what, clock in (("by the clock", "wall"), ("in CPU time", "cpu")):
            speeds = [tuple(megabytes / getattr(run, clock) for run in pair) for pair in pairs]
            compare(f"Speed on 10 MB {what}", "MB/s", "pgn-extract", speeds)
        seconds = [cost(*convert, large).cpu for _ in range(3)]
        growth = statistics.median(seconds) / statistics.median(ours.cpu for ours, _ in pairs)
        print(f"CPU time on 100 MB: {summary(seconds, 's')}, {growth:.1f} times that on 10 MB")
        at_small, at_large = (peak_mib(*convert, path) for path in (small, large))
        print(f"Peak resident memory: {at_small:.1f} MiB on 10 MB, {at_large:.1f} MiB on 100 MB")


if __name__ == "__main__":
    main()
