#!/usr/bin/env python3
"""Plays two UCI engines against each other, and prints the first one's score.

    scripts/engine_match.py 'arrocco uci' toga2 --games 100 --move-time 0.1
    scripts/engine_match.py 'new/arrocco uci' 'old/arrocco uci' --games 1000 --nodes 5000 --random-plies 2

Each opening is played with both colours. A score means little where the two times a move differ.
"""

import argparse
import pathlib
import random
import statistics

import chess

from uci_games import Engine, Match

BOOK = pathlib.Path(__file__).resolve().parent.parent / "assets/engine/openings.txt"
OPENING_PLIES = 8


def opening(line, random_plies, dice):
    """The start of a book line, and then random pawn moves, which keep games at fixed nodes apart."""
    board = chess.Board()
    for san in line.split(":")[1].split()[:OPENING_PLIES]:
        board.push_san(san)
    for _ in range(random_plies):
        moves = list(board.legal_moves)
        board.push(dice.choice([move for move in moves if board.is_zeroing(move)] or moves))
    return board


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("first")
    parser.add_argument("second")
    parser.add_argument("--a", action="append", default=[], metavar="NAME=VALUE", help="first engine's option")
    parser.add_argument("--b", action="append", default=[], metavar="NAME=VALUE", help="second engine's option")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--clock", default="3+0.05", help="seconds+increment")
    parser.add_argument("--move-time", type=float, help="seconds for each move, in place of a clock")
    parser.add_argument("--nodes", type=int, help="for each move, in place of a clock")
    parser.add_argument("--openings", type=pathlib.Path, default=BOOK, help="lines of NAME: MOVES")
    parser.add_argument("--random-plies", type=int, default=0)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    clock = tuple(map(float, args.clock.split("+")))
    terms = {"clock": clock}
    if args.move_time:
        terms = {"limits": f"movetime {round(1000 * args.move_time)}"}
    if args.nodes:
        terms = {"limits": f"nodes {args.nodes}"}
    dice, lines = random.Random(args.seed), args.openings.read_text().splitlines()
    dice.shuffle(lines)
    with Engine(args.first, args.a) as first, Engine(args.second, args.b) as second:
        match = Match(first, second)
        for game in range(args.games):
            if game % 2 == 0:
                board = opening(lines[game // 2 % len(lines)], args.random_plies, dice)
            first.new_game()
            second.new_game()
            match.play(board.copy(), **terms)
    means = [f"{statistics.mean(engine.move_times):.3f} s" for engine in (first, second)]
    print(f"{match}; time a move: {' and '.join(means)}")


if __name__ == "__main__":
    main()
