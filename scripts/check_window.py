#!/usr/bin/env python3
"""Opens the game's window on this desktop, and waits until the computer has played itself in it.

    scripts/check_window.py PROGRAM

It needs no pointer, so it runs on every platform.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

PLIES = 4
PATIENCE_SECONDS = 180


def has_played(probe: Path) -> bool:
    try:
        state = json.loads(probe.read_text(encoding="utf-8"))
    except OSError:  # It is not there yet, or Windows is just replacing it.
        return False
    # A board settles only once the renderer has drawn it whole.
    return state["settled"] and len(state["moves"]) >= PLIES


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        probe = Path(folder, "probe.json")
        flags = ["--white", "level:1", "--black", "level:1", "--quality", "low", "--data-dir", folder, "--probe", probe]
        game = subprocess.Popen([Path(sys.argv[1]).absolute(), *flags])
        try:
            deadline = time.monotonic() + PATIENCE_SECONDS
            while not has_played(probe):
                if game.poll() is not None:
                    sys.exit(f"The game ended with status {game.returncode}.")
                if time.monotonic() > deadline:
                    sys.exit(f"The game did not draw {PLIES} plies in {PATIENCE_SECONDS} seconds.")
                time.sleep(0.02)
        finally:
            game.kill()
            game.wait()
    print(f"The window opened, and {PLIES} plies were played in it.")


if __name__ == "__main__":
    main()
