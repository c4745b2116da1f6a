#!/usr/bin/env python3
"""Measures what more threads gain: nodes a second, and the time to reach a depth.

    scripts/engine_threads.py 'arrocco uci' --threads 2 --depth 16

The positions are the ends of book lines, and the two settings take turns at each.
"""

import argparse

import chess

from engine_match import BOOK
from uci_games import Engine


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("engine")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--depth", type=int, default=16)
    args = parser.parse_args()

    totals = {threads: {"nodes": 0, "time": 0} for threads in (1, args.threads)}
    with Engine(args.engine) as engine:
        for line in BOOK.read_text().splitlines():
            board = chess.Board()
            for san in line.split(":")[1].split():
                board.push_san(san)
            for threads, total in totals.items():
                engine.new_game([f"Threads={threads}"])
                last_report = engine.search(board, f"depth {args.depth}")[-2].split()
                for name in total:
                    total[name] += int(last_report[last_report.index(name) + 1])
    for threads, total in totals.items():
        seconds = total["time"] / 1000
        print(f"Threads {threads}: {total['nodes'] / seconds:,.0f} nodes a second, {seconds:.1f} s in all")


if __name__ == "__main__":
    main()
