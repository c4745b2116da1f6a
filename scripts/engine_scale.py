#!/usr/bin/env python3
"""Fits the engine's scale of ratings, and prints its table.

    scripts/engine_scale.py 'arrocco uci' --games 200 --write

Each row of assets/engine/scale.txt plays the row below it, and four ratings play Stockfish at the same
UCI_Elo. The games between rows give the scale its shape, and Stockfish pins it down. Beyond
Stockfish's range, a step of 200 is made to score 78%. `--write` moves each row to where the rating
that it should have was found. Build again and repeat until the two columns agree.
"""

import argparse
import concurrent.futures
import math
import pathlib
import random

from engine_match import BOOK, opening
from uci_games import Engine, Match

SCALE = pathlib.Path(__file__).resolve().parent.parent / "assets/engine/scale.txt"
ANCHORS = [1400, 1700, 2000, 2300]
STEP, STEP_SCORE = 200, 0.78
# One ply, in hundredths.
LEAST_DEPTH = 100


def lead(score):
    """The difference in Elo at which this score is expected."""
    return 400 * math.log10(score / (1 - score))


def along(points, x):
    """The height of the broken line through the points, which goes on straight at both ends."""
    index = min(max(sum(at <= x for at, _ in points), 1), len(points) - 1)
    (x0, y0), (x1, y1) = points[index - 1 : index + 1]
    return y0 + (y1 - y0) * (x - x0) / (x1 - x0)


def limited(rating):
    return ["UCI_LimitStrength=true", f"UCI_Elo={rating}"]


def score(args, rating, opponent, opponent_rating, games):
    """With half a point in one more game, so that no score is 0 or 1."""
    dice, lines = random.Random(args.seed * rating), BOOK.read_text().splitlines()
    is_own = opponent == args.engine
    with Engine(args.engine, limited(rating)) as first, Engine(opponent, limited(opponent_rating)) as second:
        match = Match(first, second)
        for game in range(games):
            if game % 2 == 0:
                board = opening(dice.choice(lines), 0, dice)
            first.new_game([f"Seed={dice.randrange(1, 2**31)}"])
            second.new_game([f"Seed={dice.randrange(1, 2**31)}"] if is_own else [])
            match.play(board.copy(), limits="" if is_own else f"movetime {args.movetime}")
    print(f"{rating} against {opponent_rating if is_own else 'Stockfish'}: {match}", flush=True)
    return (sum(match.points) + 0.5) / (games + 1)


def fit(ratings, steps, anchors):
    """Each row's measured rating, from its score against the row below and the anchors' scores."""
    heights = [0]
    for rating in ratings[1:]:
        heights.append(heights[-1] + max(lead(steps[rating]), 10))
    ladder = list(zip(ratings, heights))
    pins = [(along(ladder, rating) - lead(anchors[rating]), rating) for rating in ANCHORS]
    (low, least), (high, most) = pins[0], pins[-1]
    line = [(low - lead(STEP_SCORE), least - STEP), *pins, (high + lead(STEP_SCORE), most + STEP)]
    return [along(line, height) for height in heights]


def row_for(rating, rows, measured):
    """Each column changes by a constant factor between two rows."""
    columns = [[math.log(value + 1) for value in column] for column in list(zip(*rows))[1:]]
    depth, *rest, haste = (round(math.exp(along(list(zip(measured, column)), rating)) - 1) for column in columns)
    return [rating, max(depth, LEAST_DEPTH), *(max(value, 0) for value in rest), min(max(haste, 0), 1000)]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("engine")
    parser.add_argument("--stockfish", default="/usr/games/stockfish")
    parser.add_argument("--games", type=int, default=200, help="for each step up to 2000, and half as many above")
    parser.add_argument("--anchor-games", type=int, default=100)
    parser.add_argument("--movetime", type=int, default=100, help="milliseconds a move against Stockfish")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--write", action="store_true")
    args = parser.parse_args()

    lines = SCALE.read_text().splitlines()
    heading = [line for line in lines if line.startswith("#")]
    rows = [list(map(int, line.split())) for line in lines if line not in heading]
    ratings = [row[0] for row in rows]
    with concurrent.futures.ProcessPoolExecutor(args.jobs) as pool:
        anchors = {it: pool.submit(score, args, it, args.stockfish, it, args.anchor_games) for it in ANCHORS}
        steps = {
            it: pool.submit(score, args, it, args.engine, below, args.games // (1 + (it > 2000)))
            for below, it in zip(ratings, ratings[1:])
        }
        steps, anchors = ({it: job.result() for it, job in jobs.items()} for jobs in (steps, anchors))
    measured = fit(ratings, steps, anchors)

    print("\nRating  Measured  Against the last  Depth   Nodes  Noise  Oversight  Haste")
    for (rating, depth, nodes, noise, oversight, haste), found in zip(rows, measured):
        step = f"{steps[rating]:.0%}" if rating in steps else ""
        print(f"{rating:6}{found:10.0f}{step:>18}{depth / 100:7.1f}{nodes:8}{noise:7}{oversight:11}{haste:7}")
    if args.write:
        fitted = [" ".join(map(str, row_for(rating, rows, measured))) for rating in ratings]
        SCALE.write_text("\n".join(heading + fitted) + "\n")


if __name__ == "__main__":
    main()
