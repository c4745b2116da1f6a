#!/usr/bin/env python3
"""Plays each level against the one below it, and level 1 against a scripted novice.

    scripts/engine_levels.py 'arrocco uci' 1 2 3 4 5 6 --games 200

Games are seeded and start from the initial position. The novice takes a mate in one, else the most
valuable piece that it can win, and otherwise moves at random.
"""

import argparse
import random

import chess

from uci_games import Engine, Match

VALUES = {chess.PAWN: 1, chess.KNIGHT: 3, chess.BISHOP: 3, chess.ROOK: 5, chess.QUEEN: 9, chess.KING: 0}


class Novice:
    def __init__(self, seed):
        self.dice = random.Random(seed)

    def move(self, board, _limits):
        moves = list(board.legal_moves)
        self.dice.shuffle(moves)
        return max(moves, key=lambda move: appeal(board, move))


def appeal(board, move):
    """Whether the move mates, and the value of the piece that it wins: one that is undefended, or
    worth more than its taker."""
    taker = VALUES[board.piece_type_at(move.from_square)]
    prey = VALUES[board.piece_type_at(move.to_square) or chess.PAWN] if board.is_capture(move) else 0
    board.push(move)
    mates = board.is_checkmate()
    is_won = prey > taker or prey and not board.is_attacked_by(board.turn, move.to_square)
    board.pop()
    return mates, prey if is_won else 0


def measure(command, level, args):
    # Only level 10 needs a limit from outside.
    limits = f"movetime {args.movetime}" if level == 10 else ""
    with Engine(command) as upper, Engine(command) as lower:
        match = Match(upper, lower if level > 1 else Novice(args.seed))
        for game in range(args.games):
            seed = 2 * (args.seed * args.games + game)
            upper.new_game([f"Level={level}", f"Seed={seed + 1}"])
            if level > 1:
                lower.new_game([f"Level={level - 1}", f"Seed={seed + 2}"])
            match.play(chess.Board(), limits=limits)
    return match


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("engine")
    parser.add_argument("levels", type=int, nargs="+", choices=range(1, 11), metavar="LEVEL")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--movetime", type=int, default=1000, help="level 10's milliseconds a move")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for level in args.levels:
        opponent = f"level {level - 1}" if level > 1 else "the novice"
        print(f"Level {level} against {opponent}: {measure(args.engine, level, args)}", flush=True)


if __name__ == "__main__":
    main()
