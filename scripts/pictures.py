#!/usr/bin/env python3
"""Takes the screenshots and the clip in `docs/pictures`, and the pictures in `assets/web`.

Needs Debian's xvfb, xdotool, imagemagick and librsvg2-bin.
"""

import subprocess
import time
from collections.abc import Callable

from driver import ROOT, Game, build, game, screen

ITALIAN_GAME = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d4 e5d4 c3d4 c5b4 b1c3 f6e4 e1g1 e8g8"
MIDDLEGAME = "r1bq1rk1/pp2bppp/2n1pn2/2pp4/2PP4/2NBPN2/PP3PPP/R1BQ1RK1 w - - 0 8"
THE_SET = "8/8/1pkqbnr1/8/8/1RNBQKP1/8/8 w - - 0 1"
BOARD_ONLY = ("-crop", "976x720+0+0", "+repage", "-resize", "50%")


def save(played: Game, name: str, *edits: str) -> None:
    """Waits for the screen to stop changing, since in software it is seconds behind the probe."""
    played.point([1, 1])
    played.settled()
    seen = None
    while seen != (seen := played.screen.memory[:]):
        time.sleep(6)
    picture = ROOT / "docs/pictures" / f"{name}.jpg"
    quality = ("-quality", "88", "-sampling-factor", "1x1", "-strip")
    subprocess.run(["convert", f"xwd:{played.screen.dump}", *edits, *quality, picture], check=True)


def switch_to_high(played: Game) -> None:
    for label in ("Menu", "Settings", "High", "Back"):
        played.press(label)
    played.wait(lambda state: "Flip" in state["buttons"])


def play_view(played: Game) -> None:
    for move in ITALIAN_GAME.split():
        played.move(move)
    played.select("c3")
    save(played, "play-low")
    switch_to_high(played)
    save(played, "play-high")


def close_up(played: Game) -> None:
    played.settled()
    played.point([20, 400], "mousedown", 3, "mousemove", 20, 300, "mouseup", 3, "click", "--repeat", 4, 4)
    time.sleep(1)
    switch_to_high(played)
    save(played, "set", "-crop", "1510x860+0+0", "+repage")


def lesson(played: Game) -> None:
    played.select("f3")
    save(played, "lesson")


def review(played: Game) -> None:
    for label in ("Review", "Next mistake", "Next mistake", "Next mistake"):
        played.press(label)
        played.point([1, 1])
        time.sleep(6)
    save(played, "review")


def film(program: str) -> None:
    """White takes on b5 and castles long."""
    clip = ("--ply", "20..23", "--size", "720x480", "--quality", "high")
    game_file = ROOT / "assets/showcase/01-opera.pgn"
    subprocess.run([program, "render", game_file, *clip, "-o", ROOT / "docs/pictures/opera.gif"], check=True)


def for_the_page(program: str) -> None:
    web = ROOT / "assets/web"
    subprocess.run([program, "render", "--size", "1080x720", "-o", web / "board.png"], check=True)
    subprocess.run(["mogrify", "-format", "jpg", "-quality", "78", "-strip", "-interlace", "Plane", web / "board.png"], check=True)
    (web / "board.png").unlink()
    for side in ("192", "512"):
        icon = ("-w", side, "-b", "#181717", "-o", web / f"icon-{side}.png")
        subprocess.run(["rsvg-convert", *icon, ROOT / "assets/desktop/arrocco.svg"], check=True)


def main() -> None:
    program = build("--bin", "arrocco")

    def scene(act: Callable[[Game], None], *arguments: str, size: str = "1280x720") -> None:
        with screen(size) as on, game(on, program, *arguments) as played:
            act(played)

    film(program)
    for_the_page(program)
    scene(play_view)
    scene(lesson, "lesson", "square", "--quality", "medium")
    scene(review, str(ROOT / "assets/showcase/02-king-hunt.pgn"), "--quality", "medium")
    scene(close_up, "--fen", THE_SET, size="1920x1080")
    for theme in ("wood", "marble", "tournament"):
        arguments = ("--fen", MIDDLEGAME, "--theme", theme, "--quality", "high")
        scene(lambda played, theme=theme: save(played, theme, *BOARD_ONLY), *arguments)


if __name__ == "__main__":
    main()
