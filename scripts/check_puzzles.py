#!/usr/bin/env python3
"""Asks Stockfish whether each move of each built-in puzzle's solution is clearly the best.

    scripts/check_puzzles.py [FILE] [--engine PATH] [--nodes N] [--keep OUT]

It needs python-chess. The status is 1 if Stockfish disagrees with any.
"""

import argparse
import csv
import pathlib
import shutil
import sys

import chess
import chess.engine

BUILT_IN = pathlib.Path(__file__).parent.parent / "assets/puzzles/built-in.csv"
# In centipawns: what the solution must be worth, and by how much it must beat the next best move.
WINNING = 200
CLEAR_GAP = 200


def objection(engine, row, nodes):
    board = chess.Board(row["FEN"])
    moves = [chess.Move.from_uci(word) for word in row["Moves"].split()]
    for ply, move in enumerate(moves):
        if ply % 2:
            lines = engine.analyse(board, chess.engine.Limit(nodes=nodes, depth=30), multipv=2, game=object())
            best, second = [*(line["score"].relative for line in lines), chess.engine.Mate(0)][:2]
            if lines[0]["pv"][0] != move:
                return f"{board.san(lines[0]['pv'][0])} is better than {board.san(move)}"
            if "mateIn" in row["Themes"]:
                # Beside a mate in one, a slower mate is no rival.
                is_clear = best.mate() == (len(moves) - ply + 1) // 2 and (
                    second < best if best.mate() == 1 else second < chess.engine.Mate(99)
                )
            else:
                lead, other = (score.score(mate_score=10_000) for score in (best, second))
                is_clear = lead >= WINNING and lead - other >= CLEAR_GAP and other < WINNING
            if not is_clear:
                return f"{board.san(move)} has {best}, and the next best move {second}"
        board.push(move)
    return None


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", nargs="?", type=pathlib.Path, default=BUILT_IN)
    parser.add_argument("--engine", default=shutil.which("stockfish") or "/usr/games/stockfish")
    parser.add_argument("--nodes", type=int, default=150_000)
    parser.add_argument("--keep", type=pathlib.Path, help="write the puzzles that it agrees with here")
    args = parser.parse_args()
    rows, agreed = list(csv.DictReader(args.file.open())), []
    with chess.engine.SimpleEngine.popen_uci(args.engine) as engine:
        for row in rows:
            if reason := objection(engine, row, args.nodes):
                print(f"{row['PuzzleId']}: {reason}")
            else:
                agreed.append(row)
    if args.keep:
        with args.keep.open("w", newline="") as out:
            writer = csv.DictWriter(out, rows[0].keys(), lineterminator="\n")
            writer.writeheader()
            writer.writerows(agreed)
    print(f"Stockfish agrees with {len(agreed)} of {len(rows)} puzzles.")
    return len(agreed) < len(rows)


if __name__ == "__main__":
    sys.exit(main())
