#!/usr/bin/env python3
"""Compares the opening that Arrocco gives each game with the one in Lichess's table.

    scripts/check_openings.py ARROCCO TABLE_FOLDER GAMES.pgn...

TABLE_FOLDER holds a.tsv to e.tsv of lichess-org/chess-openings. It needs python-chess.
"""

import collections
import csv
import json
import pathlib
import subprocess
import sys

import chess


def positions(moves):
    board = chess.Board()
    for san in moves:
        board.push_san(san)
        yield board.epd()


def family(name):
    return name.split(":")[0]


def main(program, folder, *files):
    table = {}
    for path in pathlib.Path(folder).glob("*.tsv"):
        for row in csv.DictReader(path.open(encoding="utf-8"), delimiter="\t"):
            *_, last = positions(word for word in row["pgn"].split() if not word.endswith("."))
            table[last] = family(row["name"])
    pairs = collections.Counter()
    for path in files:
        lines = subprocess.run([program, "convert", path, "--to", "json"], capture_output=True).stdout
        for game in map(json.loads, lines.splitlines()):
            reached = [] if "FEN" in game["tags"] else positions(game["moves"][:60])
            if named := [table[position] for position in reached if position in table]:
                pairs[named[-1], game["opening"] and family(game["opening"]["name"])] += 1
    for (theirs, ours), count in pairs.most_common():
        if theirs != ours:
            print(f"{count:4}  {theirs}, here {ours}")
    same = sum(count for (theirs, ours), count in pairs.items() if theirs == ours)
    print(f"{same} of {pairs.total()} games have the same family: {same / pairs.total():.1%}")
    return same < 0.9 * pairs.total()


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 3 else __doc__)
