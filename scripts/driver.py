"""Runs programs on a private X server, and plays Arrocco there with a real pointer.

Shared by `benchmark.py` and `pictures.py`. Needs Debian's xvfb and xdotool.
"""

import json
import mmap
import os
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
State = dict[str, Any]


def build(*target: str) -> str:
    """Build one target in release, and return its executable."""
    command = [ROOT / "scripts/cargo", "build", "--release", "--locked", "--message-format=json", *target]
    lines = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines()
    built = [message for message in map(json.loads, lines) if message.get("executable")]
    return next(message["executable"] for message in built if message["target"]["name"] == target[-1])


def wait_for(what: str, look: Callable[[], Any], seconds: float = 180) -> Any:
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"gave up waiting for {what}")
        time.sleep(0.01)
    return found


@contextmanager
def running(command: list[Any], **options: Any) -> Iterator[subprocess.Popen]:
    options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **options}
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


class Screen:
    def __init__(self, size: str, display: str, folder: Path) -> None:
        self.size = size
        self.folder = folder
        self.env = {**os.environ, "DISPLAY": f":{display}"}
        self.env.pop("WAYLAND_DISPLAY", None)
        self.dump = folder / "Xvfb_screen0"
        with self.dump.open("rb") as file:
            self.memory = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)

    def xdotool(self, *words: object) -> None:
        subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True)

    def brightness(self, x: int, y: int) -> int:
        """The red of a pixel, read from the X server's own picture, which is in XWD format."""
        header = struct.unpack(">25I", self.memory[:100])
        header_size, bytes_per_line, colours = header[0], header[12], header[19]
        return self.memory[header_size + 12 * colours + y * bytes_per_line + 4 * x + 2]


@contextmanager
def screen(size: str = "1280x720") -> Iterator[Screen]:
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-fbdir", folder, "-screen", "0", f"{size}x24"]
        with running(command, stdout=subprocess.PIPE, text=True) as server:
            yield Screen(size, server.stdout.readline().strip(), Path(folder))


class Game:
    def __init__(self, on: Screen, process: subprocess.Popen, probe: Path) -> None:
        self.screen = on
        self.process = process
        self.probe = probe

    def wait(self, holds: Callable[[State], object]) -> State:
        def look() -> State | None:
            if self.process.poll() is not None:
                raise RuntimeError("the game ended")
            state = json.loads(self.probe.read_text()) if self.probe.exists() else None
            return state if state and holds(state) else None

        return wait_for("the game", look)

    def settled(self) -> State:
        return self.wait(lambda state: state["settled"])

    def point(self, pixel: list[float], *then: object) -> None:
        self.screen.xdotool("mousemove", round(pixel[0]), round(pixel[1]), *then)

    def press(self, label: str) -> None:
        state = self.wait(lambda state: state["settled"] and label in state["buttons"])
        self.point(state["buttons"][label], "click", 1)

    def scroll_down(self, over: str) -> None:
        """To the end of the page that has this button."""
        state = self.wait(lambda state: state["settled"] and over in state["buttons"])
        self.point(state["buttons"][over], "click", "--repeat", 20, 5)
        time.sleep(1)

    def select(self, square: str) -> State:
        self.point(self.settled()["squares"][square], "click", 1)
        return self.wait(lambda state: state["settled"] and state["selected"] == square)

    def move(self, move: str) -> State:
        before = self.select(move[:2])
        self.point(before["squares"][move[2:]], "click", 1)
        return self.wait(lambda state: state["settled"] and state["moves"] != before["moves"])


@contextmanager
def game(on: Screen, program: str, *arguments: str, files: dict[str, str] | None = None) -> Iterator[Game]:
    """`files` are in its data folder when it starts, by name."""
    with tempfile.TemporaryDirectory() as folder:
        for name, text in (files or {}).items():
            Path(folder, name).write_text(text)
        probe = Path(folder, "probe.json")
        command = [program, *arguments, "--size", on.size, "--data-dir", folder, "--probe", probe]
        with running(command, env=on.env) as process:
            yield Game(on, process, probe)
