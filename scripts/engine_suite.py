#!/usr/bin/env python3
"""Counts the positions of an EPD file in which each engine plays a best move (`bm`).

    scripts/engine_suite.py wac.epd 'arrocco uci' 'gnuchess --uci' --movetime 100

The engines take turns at each position, so that a busy machine slows them alike.
"""

import argparse
import contextlib
import pathlib
import time

import chess

from uci_games import Engine


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("suite", type=pathlib.Path)
    parser.add_argument("engines", nargs="+")
    parser.add_argument("--movetime", type=int, default=100, help="milliseconds a position")
    args = parser.parse_args()

    problems = [chess.Board.from_epd(line) for line in args.suite.read_text().splitlines() if line.strip()]
    solved, seconds = dict.fromkeys(args.engines, 0), dict.fromkeys(args.engines, 0)
    with contextlib.ExitStack() as stack:
        engines = {command: stack.enter_context(Engine(command)) for command in args.engines}
        for board, operations in problems:
            for command, engine in engines.items():
                engine.new_game()
                began = time.monotonic()
                solved[command] += engine.move(board, f"movetime {args.movetime}") in operations["bm"]
                seconds[command] += time.monotonic() - began
    for command in args.engines:
        print(f"{command}: {solved[command]} of {len(problems)} in {seconds[command]:.1f} s")


if __name__ == "__main__":
    main()
