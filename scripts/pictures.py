#!/usr/bin/env python3
"""Takes the pictures and the film in `docs/pictures`, and the pictures in `assets`.

    scripts/pictures.py [stills] [screenshots] [film] [for_the_page] [for_the_settings]

Needs Debian's xvfb, xdotool, ffmpeg, imagemagick and librsvg2-bin.
"""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from driver import ROOT, Game, build, game, screen

ITALIAN_GAME = "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d4 e5d4 c3d4 c5b4 b1c3 f6e4 e1g1 e8g8"
SCHOLARS_MATE = "e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7"
THE_SET = "k7/8/8/8/1RNQKBP1/8/8/8 w - - 0 1"
A_CORNER = "7k/8/8/8/2NKb3/8/8/8 w - - 0 1"
A_PUZZLE, A_MISS = "6c6759db", "a5a3"
SETS = ("staunton", "club", "modern")
OPERA = ROOT / "assets/showcase/01-opera.pgn"
PICTURES = ROOT / "docs/pictures"
JPEG = ("-quality", "88", "-sampling-factor", "1x1", "-strip")


def save(played: Game, name: str) -> None:
    """Waits for the picture to be refined, which in software ends some seconds behind the probe."""
    played.point([1, 1])
    played.settled()
    time.sleep(8)
    subprocess.run(["convert", f"xwd:{played.screen.dump}", *JPEG, PICTURES / f"{name}.jpg"], check=True)


def switch_to_high(played: Game) -> None:
    for label in ("Menu", "Settings", "High", "Back"):
        played.press(label)
    played.wait(lambda state: state["page"] == "game")


def play_view(played: Game) -> None:
    for move in ITALIAN_GAME.split():
        played.move(move)
    played.select("c3")
    save(played, "play-low")
    switch_to_high(played)
    save(played, "play-high")


def first_pages(played: Game) -> None:
    save(played, "home")
    for label in ("Two players", "15+10", "Best of 3"):
        played.press(label)
        # egui sees one click in a frame.
        time.sleep(3)
    played.press("Start")
    for move in SCHOLARS_MATE.split():
        played.move(move)
    save(played, "match")
    for label in ("Menu", "Learn"):
        played.press(label)
    save(played, "course")


def rating(played: Game) -> None:
    for label in ("Menu", "Your rating"):
        played.press(label)
    save(played, "rating")


def sample_rating() -> dict[str, str]:
    """An invented fortnight."""
    results = "win win loss win loss loss win draw win loss win win loss win".split()
    opponents = [1000, 1200, 1400, 1200, 1330, 1230, 1150, 1220, 1220, 1270, 1220, 1260, 1300, 1260]
    text = 'version = 1\nexperience = "casual"\n'
    for day, (result, opponent) in enumerate(zip(results, opponents), 1):
        accuracy = (66 if result == "loss" else 79) + day * 5 % 9
        text += f'[[games]]\nid = "2026-03-{day:02}-1"\nopponent = {opponent}\nresult = "{result}"\n'
        text += f'as_white = true\nis_rated = true\naccuracy = {accuracy}\npgn = "1. e4 *"\n'
    return {"rating.toml": text}


def games(played: Game) -> None:
    played.press("Sort by date")
    save(played, "games")


def lesson(played: Game) -> None:
    played.select("f3")
    save(played, "lesson")


def review(played: Game) -> None:
    played.press("Review")
    time.sleep(20)
    for _ in range(2):
        played.press("Next mistake")
        played.point([1, 1])
        time.sleep(4)
    played.press("Analyse")
    played.wait(lambda state: state["analysis"] and not state["analysis"]["running"])
    save(played, "review")


def italian(played: Game) -> None:
    save(played, "italian")


def puzzle(played: Game) -> None:
    played.wait(lambda state: state["moves"])
    played.move(A_MISS)
    save(played, "puzzle")


def render(program: str, name: str, shots: list[tuple[object, ...]], *edits: str) -> None:
    """One picture, of several shots if `edits` joins them."""
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{index}.png") for index in range(len(shots))]
        for shot, file in zip(shots, files):
            subprocess.run([program, "render", *shot, "-o", file], check=True)
        subprocess.run(["convert", *files, *edits, *JPEG, PICTURES / f"{name}.jpg"], check=True)


def stills(program: str) -> None:
    render(program, "cover", [(OPERA, "--close-up", "--size", "1920x1080")])
    for theme, piece_set, ply in (("wood", "staunton", "31"), ("marble", "modern", "33"), ("tournament", "club", "31")):
        look = ("--theme", theme, "--set", piece_set, "--size", "720x540")
        render(program, theme, [(OPERA, "--ply", ply, "--close-up", *look)])
    rows = [("--fen", THE_SET, "--close-up", "--size", "1800x500", "--set", it) for it in SETS]
    render(program, "sets", rows, "-crop", "1200x420+180+80", "+repage", "-append")


def film(program: str) -> None:
    """The queen's sacrifice and the mate. A page can show a WebP in place, and a GIF of it would be ten times as large."""
    clip = ("--ply", "30..", "--directed", "--captions", "--size", "800x450", "--fps", "20", "--quality", "medium")
    subprocess.run([program, "render", OPERA, *clip, "-o", PICTURES / "opera.mp4"], check=True)
    webp = ("-c:v", "libwebp_anim", "-quality", "55", "-loop", "0", "-r", "12", "-s", "640x360")
    subprocess.run(["ffmpeg", "-v", "error", "-y", "-i", PICTURES / "opera.mp4", *webp, PICTURES / "opera.webp"], check=True)


def for_the_page(program: str) -> None:
    web = ROOT / "assets/web"
    subprocess.run([program, "render", "--size", "1080x720", "-o", web / "board.png"], check=True)
    subprocess.run(["mogrify", "-format", "jpg", "-quality", "78", "-strip", "-interlace", "Plane", web / "board.png"], check=True)
    (web / "board.png").unlink()
    for side in ("192", "512"):
        icon = ("-w", side, "-b", "#181717", "-o", web / f"icon-{side}.png")
        subprocess.run(["rsvg-convert", *icon, ROOT / "assets/desktop/arrocco.svg"], check=True)


def for_the_settings(program: str) -> None:
    """A picture of each theme and set. They are in the download, so they have few colours."""
    themes = [("--theme", it.stem, "--fen", A_CORNER) for it in (ROOT / "assets/themes").glob("*.toml")]
    sets = [("--set", it, "--fen", A_CORNER) for it in SETS]
    for shot in themes + sets:
        file = ROOT / f"assets/looks/{shot[0][2:]}-{shot[1]}.png"
        subprocess.run([program, "render", *shot, "--close-up", "--size", "704x512", "-o", file], check=True)
        subprocess.run(["convert", file, "-resize", "25%", "+dither", "-colors", "96", "-strip", f"PNG8:{file}"], check=True)


def screenshots(program: str) -> None:
    def scene(act: Callable[[Game], None], *arguments: str, files: dict[str, str] | None = None) -> None:
        with screen() as on, game(on, program, *arguments, files=files) as played:
            act(played)

    scene(rating, files=sample_rating())
    scene(first_pages, "--quality", "medium")
    with tempfile.TemporaryDirectory() as folder:
        famous = Path(folder, "famous.pgn")
        famous.write_text("\n".join(it.read_text() for it in sorted(OPERA.parent.glob("*.pgn"))))
        scene(games, str(famous))
    scene(play_view, "--clock", "15+10")
    scene(lesson, "lesson", "square", "--quality", "medium")
    scene(italian, "lesson", "fork", "--language", "it", "--quality", "medium")
    scene(review, str(ROOT / "assets/showcase/02-king-hunt.pgn"), "--quality", "medium")
    scene(puzzle, "puzzle", "--id", A_PUZZLE, "--quality", "medium")


def main() -> None:
    parts = {part.__name__: part for part in (stills, screenshots, film, for_the_page, for_the_settings)}
    chosen = sys.argv[1:] or list(parts)
    if not set(chosen) <= set(parts):
        sys.exit(__doc__)
    program = build("--bin", "arrocco")
    for name in chosen:
        parts[name](program)


if __name__ == "__main__":
    main()
