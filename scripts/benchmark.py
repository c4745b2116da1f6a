#!/usr/bin/env python3
"""Measures Arrocco beside its peers in one run. `docs/performance.md` explains the method.

    scripts/benchmark.py [frames] [idle] [startup] [memory] [changes] [film] [showcase] [listing] [analysis] [puzzles]

Linux only. Needs Debian's xvfb, xdotool, dreamchess, ffmpeg and zstd.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from driver import ROOT, Game, build, game, running, screen, wait_for

ROUNDS = 5
FLIPS = 5
SCOTCH_GAME = "e2e4 e7e5 g1f3 b8c6 d2d4 e5d4 f3d4 c6d4"
LOW = ("--quality", "low")
DREAMCHESS = "/usr/games/dreamchess"


def summary(values: list[float], unit: str) -> str:
    return f"{statistics.median(values):.3g} {unit} ({min(values):.3g} to {max(values):.3g})"


def compare(what: str, unit: str, peer: str, pairs: list[tuple[float, float]]) -> None:
    ours, theirs = ([pair[side] for pair in pairs] for side in (0, 1))
    ratio = statistics.median(ours) / statistics.median(theirs)
    print(f"{what}: Arrocco {summary(ours, unit)}, {peer} {summary(theirs, unit)}, ratio {ratio:.2f}")


def flip(played: Game) -> tuple[int, float]:
    """The frames and seconds from the first unsettled report to the next settled one."""
    played.press("Flip")
    first = played.wait(lambda state: not state["settled"])
    started = time.monotonic()
    last = played.settled()
    return last["frame"] - first["frame"], time.monotonic() - started


def arrocco_rate(program: str) -> float:
    with screen() as on, game(on, program, *LOW) as played:
        flips = []
        for _ in range(FLIPS):
            played.settled()
            time.sleep(1.5)
            flips.append(flip(played))
        return sum(frames for frames, _ in flips) / sum(seconds for _, seconds in flips)


def moving_rate(program: str) -> float:
    """Over some moves with captures, at the slowest setting so that each has many frames."""
    with screen() as on, game(on, program, *LOW) as played:
        for label in ("Menu", "Settings"):
            played.press(label)
        played.scroll_down(over="Marks")
        for label in ("Slow", "Back"):
            played.press(label)
        count = seconds = 0.0
        for move in SCOTCH_GAME.split():
            before = played.select(move[:2])
            played.point(before["squares"][move[2:]])
            time.sleep(1.5)
            played.screen.xdotool("click", 1)
            first = played.wait(lambda state, before=before: state["moves"] != before["moves"])
            started = time.monotonic()
            count += played.settled()["frame"] - first["frame"]
            seconds += time.monotonic() - started
        return count / seconds


def dreamchess_rate() -> float:
    with screen() as on:
        hud = {"GALLIUM_HUD": "fps", "GALLIUM_HUD_VISIBLE": "false", "GALLIUM_HUD_DUMP_DIR": str(on.folder)}
        env = {**on.env, **hud, "HOME": str(on.folder), "SDL_AUDIODRIVER": "dummy"}
        env["PATH"] += f":{Path(DREAMCHESS).parent}"
        with running([DREAMCHESS, "-W", "1280", "-H", "720"], env=env):
            time.sleep(3)
            on.xdotool("search", "--onlyvisible", "--name", ".", "windowfocus", "--sync")
            on.xdotool("key", "Return", "sleep", 1, "key", "Return")  # New Game, then Start Game.
            time.sleep(8)
        # A sample every half second: these are the last five seconds of the game.
        return statistics.mean(map(float, (on.folder / "fps").read_text().split()[-10:]))


def frames(program: str) -> None:
    rounds = [(arrocco_rate(program), dreamchess_rate(), moving_rate(program)) for _ in range(ROUNDS)]
    compare("Turning the board", "fps", "DreamChess", [(turning, peer) for turning, peer, _ in rounds])
    compare("Moving a piece", "fps", "DreamChess", [(moving, peer) for _, peer, moving in rounds])


def cpu_seconds(played: Game) -> float:
    fields = Path(f"/proc/{played.process.pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def idle(program: str) -> None:
    seconds = 20
    with screen() as on, game(on, program, *LOW) as played:
        played.move("e2e4")
        time.sleep(3)
        before, frame = cpu_seconds(played), played.settled()["frame"]
        time.sleep(seconds)
        share = 100 * (cpu_seconds(played) - before) / seconds
        print(f"At rest: {share:.2f}% of a core, {played.settled()['frame'] - frame} frames in {seconds} s")


def arrocco_start(program: str) -> float:
    with screen() as on:
        started = time.monotonic()
        with game(on, program, *LOW) as played:
            x, y = played.settled()["squares"]["e4"]
            wait_for("the board", lambda: on.brightness(round(x), round(y)) > 120)
            return time.monotonic() - started


def cube_start(cube: str) -> float:
    with screen() as on:
        started = time.monotonic()
        with running([cube], env=on.env):
            wait_for("the cube", lambda: on.brightness(640, 345) > 80)
            return time.monotonic() - started


def startup(program: str) -> None:
    cube = build("--bench", "one_cube")
    pairs = [(arrocco_start(program), cube_start(cube)) for _ in range(ROUNDS)]
    compare("Start to the first finished frame", "s", "one cube", pairs)


def resident_mib(played: Game) -> float:
    pages = int(Path(f"/proc/{played.process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def memory(program: str) -> None:
    with screen() as on, game(on, program, *LOW) as played:
        samples = []
        while len(samples) < 100 or played.settled()["frame"] < 5000:
            played.move("e2e4")
            played.press("New game")
            played.press("Yes")
            played.wait(lambda state: not state["moves"])
            flip(played)
            samples.append(resident_mib(played))
        tenth = len(samples) // 10
        early, late = statistics.median(samples[tenth : 2 * tenth]), statistics.median(samples[-tenth:])
        print(
            f"Resident memory over {played.settled()['frame']} frames and {len(samples)} new games: "
            f"{early:.0f} MiB in the second tenth, {late:.0f} MiB in the last, {max(samples):.0f} MiB at most"
        )


def changes(program: str) -> None:
    with screen() as on, game(on, program, *LOW) as played:
        played.press("Menu")
        played.press("Settings")
        samples = []
        for label in islice(cycle(("Marble", "Club", "Tournament", "Modern", "Wood", "Staunton")), 50):
            played.press(label)
            time.sleep(2)
            samples.append(resident_mib(played))
        early, late = statistics.median(samples[6:12]), statistics.median(samples[-6:])
        print(
            f"Resident memory over {len(samples)} changes of theme and set: "
            f"{early:.0f} MiB in the second round, {late:.0f} MiB in the last, {max(samples):.0f} MiB at most"
        )


def render(program: str, *arguments: str) -> tuple[float, float, float]:
    """The seconds of work, the seconds of film, and the renderer's peak memory in MiB."""
    with tempfile.TemporaryDirectory() as folder:
        out, started = Path(folder, "film.mp4"), time.monotonic()
        with running([program, "render", *arguments, "-o", out]) as process:
            peak = 0.0
            while process.poll() is None:
                status = Path(f"/proc/{process.pid}/status").read_text().partition("VmHWM:")[2]
                peak = int(status.split()[0]) / 1024 if status else peak
                time.sleep(0.05)
        took = time.monotonic() - started
        length = ["ffprobe", "-v", "error", "-show_entries", "format=duration", "-of", "csv=p=0", out]
        return took, float(subprocess.run(length, check=True, stdout=subprocess.PIPE).stdout), peak


def film(program: str) -> None:
    games = ROOT / "assets/showcase"
    clip = (str(games / "01-opera.pgn"), "--size", "1280x720", "--ply", "20..22", "--directed")
    # With a moving camera every frame is drawn. The start-up drops out of the difference of two runs.
    # In software the better qualities take so long that fewer frames must do.
    for quality, fps in (("low", 15), ("medium", 2), ("high", 2)):
        took, length, _ = render(program, *clip, "--quality", quality, "--fps", str(fps))
        more, more_length, _ = render(program, *clip, "--quality", quality, "--fps", str(2 * fps))
        print(f"Film at {quality}: {(more - took) / (more_length * 2 * fps - length * fps):.2f} s a frame")
    for plies in ("0..8", "0..82"):
        long_game = str(games / "10-game-of-the-century.pgn")
        _, length, peak = render(program, long_game, "--size", "640x360", "--fps", "15", "--ply", plies, *LOW)
        print(f"Peak memory for {length:.0f} s of film: {peak:.0f} MiB")


def showcase(program: str) -> None:
    with screen() as on, game(on, program, "showcase", "--speed", "30", *LOW) as shown:
        samples = []
        for minute in range(1, 61):
            state = shown.wait(lambda state, minute=minute: (state["showcase"] or {}).get("seconds", 0) >= 60 * minute)
            samples.append(resident_mib(shown))
        early, late = statistics.median(samples[6:12]), statistics.median(samples[-6:])
        print(
            f"Resident memory over an hour's show in {state['frame']} frames: "
            f"{early:.0f} MiB in the second tenth, {late:.0f} MiB in the last, {max(samples):.0f} MiB at most"
        )


def scrolling(program: str, copies: int) -> tuple[float, float, float]:
    """The seconds until the list is on screen, its frames a second under the wheel, and MiB."""
    with tempfile.TemporaryDirectory() as folder, screen() as on:
        games = Path(folder, "games.pgn")
        games.write_text("\n".join(path.read_text() for path in ROOT.glob("assets/showcase/*.pgn")) * copies)
        started = time.monotonic()
        with game(on, program, str(games), *LOW) as listed:
            first = listed.wait(lambda state: state["settled"] and "Game 9" in state["buttons"])
            opened = time.monotonic()
            listed.point(first["buttons"]["Game 9"], "click", "--repeat", 300, "--delay", 10, 5)
            rate = (listed.settled()["frame"] - first["frame"]) / (time.monotonic() - opened)
            return opened - started, rate, resident_mib(listed)


def listing(program: str) -> None:
    for copies in (100, 10_000):
        took, rate, mib = scrolling(program, copies)
        print(f"A list of {10 * copies} games: open in {took:.1f} s, {rate:.0f} frames a second, {mib:.0f} MiB")


def stepping(program: str, is_analysing: bool) -> tuple[float, list[int]]:
    """Frames a second while pieces move, and for each step the frames until it has a line."""
    opera, slow = ROOT / "assets/showcase/01-opera.pgn", {"settings.toml": 'version = 1\nanimation = "slow"'}
    with screen() as on, game(on, program, str(opera), *LOW, files=slow) as played:
        for label in ["First move"] + ["Analyse"] * is_analysing:
            played.press(label)
        count, seconds, waits = 0, 0.0, []
        for ply in range(1, 9):
            time.sleep(1)
            played.press("Next move")
            first = played.wait(lambda state, ply=ply: len(state["moves"]) == ply)
            started = time.monotonic()
            if is_analysing:
                waits.append(played.wait(lambda state: state["analysis"]["lines"])["frame"] - first["frame"])
            count += played.settled()["frame"] - first["frame"]
            seconds += time.monotonic() - started
        return count / seconds, waits


def analysis(program: str) -> None:
    rounds = [(stepping(program, True), stepping(program, False)) for _ in range(ROUNDS)]
    compare("Stepping with analysis", "fps", "without", [(ours[0], plain[0]) for ours, plain in rounds])
    print("From a step to its first line:", summary([wait for ours, _ in rounds for wait in ours[1]], "frames"))


def puzzles(program: str) -> None:
    """Five million rows as wide as Lichess's, with ratings from 400 to 3299, opened in a running game."""
    rows = [line.split(",") for line in (ROOT / "assets/puzzles/built-in.csv").read_text().splitlines()[1:]]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "puzzles.csv")
        with path.open("w") as out:
            for n, (_, fen, moves, _, themes) in enumerate(islice(cycle(rows), 5_000_000)):
                out.write(f"{n:x},{fen},{moves},{400 + n % 2900},80,90,{n},{themes} middlegame,https://example.org/{n},\n")
        subprocess.run(["zstd", "-q", path], check=True)
        for file in (path, path.with_suffix(".csv.zst")):
            with screen() as on, game(on, program, "puzzle", *LOW) as played:
                played.press("Choose puzzles")
                played.press("Path")
                on.xdotool("search", "--name", "Arrocco", "windowfocus", "--sync", "type", file)
                played.wait(lambda state, file=file: str(file) in state["texts"])
                before, started = resident_mib(played), time.monotonic()
                on.xdotool("key", "Return")
                played.wait(lambda state: state["puzzle"] and state["puzzle"]["reading"] is not None)
                first, most = time.monotonic() - started, before
                while played.wait(lambda state: state["puzzle"])["puzzle"]["reading"] is not None:
                    most = max(most, resident_mib(played))
                    time.sleep(0.2)
                whole = time.monotonic() - started
                print(f"{file.name}: the first in {first:.2f} s, all in {whole:.0f} s, {most - before:.0f} MiB more")


def main() -> None:
    measures = {measure.__name__: measure for measure in (frames, idle, startup, memory, changes, film, showcase, listing, analysis, puzzles)}
    chosen = sys.argv[1:] or list(measures)
    if not set(chosen) <= set(measures):
        sys.exit(__doc__)
    program = build("--bin", "arrocco")
    for name in chosen:
        measures[name](program)


if __name__ == "__main__":
    main()
