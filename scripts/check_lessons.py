#!/usr/bin/env python3
"""Checks what the lessons say about positions and moves against Stockfish.

    scripts/check_lessons.py [LESSON...]

A test goes through each task and prints the course's answer to every legal move. This compares
those answers, and each step's `claim`, with Stockfish, and exits with 1 if any differ.
Needs Debian's stockfish, and python-chess.
"""

import functools
import json
import subprocess
import sys
import tomllib
from collections import Counter
from pathlib import Path

import chess
import chess.engine

ROOT = Path(__file__).resolve().parent.parent
STOCKFISH = "/usr/games/stockfish"
# Nodes. Each search is tried only if Stockfish disagreed after the one before.
THOROUGH = (300_000, 5_000_000)
# For the thousands of moves that the course judges by computing.
QUICK_FIRST = (8_000, *THOROUGH)
# In centipawns.
MATE = 100_000
WINNING = 200
SOUND_MARGIN = 100
BEST_MARGIN = 50


class Checker:
    def __init__(self, engine):
        self.engine = engine
        self.confirmed = Counter()
        self.failures = 0

    @functools.cache
    def score(self, fen, nodes):
        """For the side to move."""
        board = chess.Board(fen)
        if board.is_game_over():
            return -MATE if board.is_checkmate() else 0
        info = self.engine.analyse(board, chess.engine.Limit(nodes=nodes))
        return info["score"].relative.score(mate_score=MATE)

    def worth(self, fen, move, nodes):
        """For the side that plays the move."""
        board = chess.Board(fen)
        board.push_uci(move)
        return -self.score(board.epd(), nodes)

    def expect(self, kind, place, holds, searches=QUICK_FIRST):
        if any(holds(nodes) for nodes in searches):
            self.confirmed[kind] += 1
        else:
            self.failures += 1
            print(f"Stockfish disagrees ({kind}): {place}", flush=True)

    def result(self, place, step):
        """The step's own position is won or drawn as claimed."""
        board = chess.Board(step.get("fen", chess.STARTING_FEN))
        for san in f"{step.get('after', '')} {step.get('watch', '')}".split():
            board.push_san(san)
        sign = 1 if board.turn == chess.WHITE else -1
        wanted = {"white-wins": 1, "draw": 0, "black-wins": -1}[step["claim"]]
        score = functools.partial(self.score, board.epd())
        self.expect("results", place, lambda n: outcome(sign * score(n)) == wanted, THOROUGH)

    def answer(self, place, step, position, answer):
        """The course's answer to one move."""
        fen, right, words = position["fen"], answer["right"], answer["words"]
        place = f"{place}, {answer['move']} in {fen}: {words or 'accepted'}"
        worth = functools.partial(self.worth, fen, answer["move"])

        def behind_accepted(nodes):
            accepted = [other["move"] for other in position["answers"] if other["right"]]
            return min(self.worth(fen, move, nodes) for move in accepted) - worth(nodes)

        if "play" in step:
            self.ending(place, step["play"], answer, worth)
        elif "mate" in step:
            left = step["mate"] - position["turn"]
            self.expect("mates", place, lambda nodes: (worth(nodes) > MATE - left) == right)
        elif right and step.get("claim") in ("best", "sound"):
            best = functools.partial(self.score, fen)
            self.expect("good moves", place, lambda n: is_near(worth(n), best(n)), THOROUGH)
        elif words.startswith(("That gives too much away", "That allows mate")):
            self.expect("blunders", place, lambda nodes: behind_accepted(nodes) > 0)
        elif step.get("claim") == "best" and not right:
            self.expect("worse moves", place, lambda nodes: behind_accepted(nodes) >= BEST_MARGIN)

    def ending(self, place, goal, answer, worth):
        words = answer["words"]
        # These refusals are about the goal or the pace, and say nothing of the result.
        if any(reason in words for reason in ("Choose a queen", "third time", "Too slow")):
            return
        needed = 1 if goal in ("mate", "promote") else 0
        if answer["right"]:
            allowed = range(needed, 2)
        else:
            allowed = [-1] if needed == 0 or "even lose" in words else [0, -1]
        self.expect("ending moves", place, lambda nodes: outcome(worth(nodes)) in allowed)


def outcome(score):
    return (score >= WINNING) - (score <= -WINNING)


def is_near(score, best):
    """A move that keeps a clear win is good, even if another wins faster."""
    return score >= min(best - SOUND_MARGIN, 2 * WINNING)


def read_lessons():
    paths = sorted((ROOT / "assets/lessons").glob("[0-9]*.toml"))
    return {path.stem.split("-", 1)[1]: tomllib.loads(path.read_text())["step"] for path in paths}


def judged_positions():
    command = [ROOT / "scripts/cargo", "test", "--release", "--no-default-features", "--lib"]
    command += ["print_judgements", "--", "--ignored", "--nocapture"]
    output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    lines = dict.fromkeys(output.splitlines())
    print(*(line for line in lines if "slowest" in line), flush=True)
    return [json.loads(line) for line in lines if line.startswith("{")]


def main():
    lessons = read_lessons()
    chosen = sys.argv[1:] or list(lessons)
    positions = [position for position in judged_positions() if position["lesson"] in chosen]
    with chess.engine.SimpleEngine.popen_uci(STOCKFISH) as engine:
        checker = Checker(engine)
        for name in chosen:
            for number, step in enumerate(lessons[name], 1):
                if step.get("claim") in ("white-wins", "draw", "black-wins"):
                    checker.result(f"{name}, step {number}", step)
        for position in positions:
            name, index = position["lesson"], position["step"]
            for answer in position["answers"]:
                checker.answer(f"{name}, step {index + 1}", lessons[name][index], position, answer)
    counts = ", ".join(f"{count} {kind}" for kind, count in checker.confirmed.items())
    print(f"Confirmed: {counts}. Disagreements: {checker.failures}.")
    sys.exit(checker.failures > 0)


if __name__ == "__main__":
    main()
