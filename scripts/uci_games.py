"""What the engine's measurements share: a UCI client, a game loop and the score of a match.

python-chess (`pip install chess`) is the arbiter.
"""

import collections
import math
import shlex
import subprocess
import time

import chess

LONGEST_GAME = 400


class Fault(Exception):
    """A crash, an illegal move or a flag fall. It loses the game."""


class Engine:
    """A UCI engine, started from a command line, with options as NAME=VALUE."""

    def __init__(self, command, options=()):
        self.command, self.options, self.move_times = shlex.split(command), options, []
        self.start()

    def start(self):
        self.process = subprocess.Popen(
            self.command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
        )
        self.ask("uci", "uciok")
        self.new_game(self.options)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()

    def ask(self, command, answer):
        """Sends the command, and returns the lines up to the one that starts with the answer."""
        lines = []
        try:
            print(command, file=self.process.stdin)
        except BrokenPipeError:
            raise Fault("crash") from None
        for line in self.process.stdout:
            lines.append(line)
            if line.startswith(answer):
                return lines
        self.process.wait()
        raise Fault("crash")

    def new_game(self, options=()):
        """An engine that crashed in the last game is started again."""
        if self.process.poll() is not None:
            self.start()
        settings = ["setoption name {} value {}\n".format(*option.split("=", 1)) for option in options]
        self.ask("".join(settings) + "ucinewgame\nisready", "readyok")

    def search(self, board, limits):
        """Every line of the answer to `go`."""
        moves = " ".join(move.uci() for move in board.move_stack)
        position = f"position fen {board.root().fen()}" + (f" moves {moves}" if moves else "")
        return self.ask(f"{position}\ngo {limits}", "bestmove")

    def move(self, board, limits):
        began = time.monotonic()
        answer = self.search(board, limits)[-1]
        self.move_times.append(time.monotonic() - began)
        try:
            return board.parse_uci(answer.split()[1])
        except ValueError:
            raise Fault("illegal move") from None


def is_over(board):
    """Draws that could be claimed are."""
    is_stale = board.halfmove_clock >= 100 or board.halfmove_clock >= 8 and board.is_repetition()
    return is_stale or board.is_insufficient_material() or not any(board.legal_moves)


def play(board, players, limits="", clock=None):
    """Returns White's points, and the loser's fault if any. A clock is (seconds, increment)."""
    left = {side: clock and clock[0] for side in chess.COLORS}
    while not is_over(board) and board.ply() < LONGEST_GAME:
        side, began = board.turn, time.monotonic()
        if clock:
            times = [round(1000 * seconds) for seconds in (left[chess.WHITE], left[chess.BLACK], clock[1])]
            limits = "wtime {0} btime {1} winc {2} binc {2}".format(*times)
        try:
            board.push(players[side].move(board, limits))
            if clock:
                left[side] -= time.monotonic() - began
                if left[side] < 0:
                    raise Fault("flag fall")
                left[side] += clock[1]
        except Fault as fault:
            return float(side == chess.BLACK), str(fault)
    return (float(board.turn == chess.BLACK) if board.is_checkmate() else 0.5), None


class Match:
    """The games of two players, who change colours each time, from the first one's side."""

    def __init__(self, first, second):
        self.first, self.second = first, second
        self.points, self.faults = [], collections.Counter()

    def play(self, board, **terms):
        side = len(self.points) % 2 == 0
        white, fault = play(board, {side: self.first, not side: self.second}, **terms)
        self.points.append(white if side == chess.WHITE else 1 - white)
        if fault:
            self.faults["second" if self.points[-1] else "first", fault] += 1

    def __str__(self):
        points, games = self.points, len(self.points)
        score = sum(points) / games
        margin = 1.96 * math.sqrt(sum((point - score) ** 2 for point in points)) / games
        return (
            f"+{points.count(1)} ={points.count(0.5)} -{points.count(0)}, {score:.0%} ± {margin:.0%}, "
            f"faults {dict(self.faults) or 'none'}"
        )
