"""Makes the games that the autopilot is measured on, with `brickloop new` and `brickloop import`."""

import json
import random
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import platform_levels
from platform_levels import Cell, box

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "resources" / "examples"
MICROBAN = Path("/usr/share/games/cavepacker/maps")
GAP_WIDTHS = (2, 3, 4, 5, 6)
BALL_SPEEDS = (200, 400, 600, 800, 1000)


@dataclass(frozen=True)
class Level:
    game: Path
    #: From 1.
    number: int
    name: str


def pushes_can_win(floor: set[Cell], spots: set[Cell], crates: frozenset[Cell], porter: Cell) -> bool:
    reached, waiting = {(porter, crates)}, [(porter, crates)]
    while waiting:
        (x, y), crates = waiting.pop()
        if crates == spots:
            return True
        for across, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            step, beyond = (x + across, y + down), (x + 2 * across, y + 2 * down)
            if step in floor and (step not in crates or beyond in floor - crates):
                state = (step, crates - {step} | {beyond} if step in crates else crates)
                if state not in reached:
                    reached.add(state)
                    waiting.append(state)
    return False


def unwinnable_board(seed: int) -> str:
    """A Sokoban board that a search of all its states does not solve. No crate starts against the outer wall."""
    rng = random.Random(seed)
    while True:
        width, height, count = rng.randint(4, 6), rng.randint(4, 5), rng.randint(1, 3)
        crates = frozenset(rng.sample(sorted(box(2, 2, width - 2, height - 2)), count))
        porter, *others = rng.sample(sorted(box(1, 1, width, height) - crates), 1 + count + rng.randint(2, 5))
        spots, floor = set(others[:count]), box(1, 1, width, height) - set(others[count:])
        joined = {porter}
        for _ in floor:
            joined |= {(x, y) for x, y in floor if joined & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}}
        if joined == floor and not pushes_can_win(floor, spots, crates, porter):
            marks = dict.fromkeys(floor, " ") | dict.fromkeys(spots, ".") | dict.fromkeys(crates, "$") | {porter: "@"}
            return "".join("".join(marks.get((x, y), "#") for x in range(width + 2)) + "\n" for y in range(height + 2))


def walled_in_board(seed: int) -> str:
    """An LBreakout board with one brick inside walls that nothing breaks."""
    rng = random.Random(seed)
    x, y = rng.randint(1, 12), rng.randint(1, 8)
    marks = {cell: rng.choice("defghijk") for cell in rng.sample(sorted(box(0, 0, 14, 10)), 5 * seed)}
    marks |= dict.fromkeys(box(x - 1, y - 1, 3, 3), "E") | {(x, y): "d"}
    bricks = ["".join(marks.get((column, row), ".") for column in range(14)) for row in range(18)]
    return "\n".join(["Level:", "Brickloop", f"Walled in {seed}", "Bricks:", *bricks, "Bonus:", *["." * 14] * 18, ""])


def corpus_boards(folder: Path) -> list[str]:
    """The 41 lines of each board of each set, with the set's name and the board's number for its name."""
    boards = []
    for path in sorted(folder.iterdir()):
        lines = [line.decode("latin-1") for line in path.read_bytes().splitlines()]
        if lines and lines[0].startswith(("Version:", "Level:")):
            starts = [index for index, line in enumerate(lines) if line.startswith("Level:")]
            boards += ["\n".join([*lines[start:start + 2], f"{path.name} {number}", *lines[start + 3:start + 41], ""])
                       for number, start in enumerate(starts, 1)]
    return boards


class LevelSets:
    """Each public method makes its games in `home`, unless they are there, and returns the levels to try."""

    def __init__(self, program: Path, home: Path) -> None:
        self.program = program
        self.home = home

    def _call(self, *arguments: str | Path) -> str:
        return subprocess.run([self.program, *arguments], stdout=subprocess.PIPE, text=True, check=True).stdout

    def _levels(self, game: Path, last: int | None = None) -> list[Level]:
        listed = json.loads(self._call("info", game, "--json"))["levels"]
        levels = [Level(game, number, level["name"]) for number, level in enumerate(listed, 1)]
        if last is not None and len(levels) < last:
            raise RuntimeError(f"{game} has {len(levels)} levels, not {last}")
        return levels[-last:] if last else levels

    def _boards(self, name: str, suffix: str, boards: list[str], between: str = "") -> list[Level]:
        if not (game := self.home / name).exists():
            with tempfile.TemporaryDirectory() as folder:
                source = Path(folder) / (game.name + suffix)
                source.write_text(between.join(boards), encoding="utf-8")
                self._call("import", source, "--into", game)
        return self._levels(game, len(boards))

    def _maps(self, name: str, levels: list[platform_levels.Level]) -> list[Level]:
        if not (game := self.home / name).exists():
            with tempfile.TemporaryDirectory() as folder:
                self._call("new", game, "--template", "platformer")
                self._call("import", *platform_levels.save_maps(Path(folder) / "maps", levels), "--into", game)
        return self._levels(game, len(levels))

    def examples(self, *names: str) -> list[Level]:
        return [level for name in names for level in self._levels(EXAMPLES / name)]

    def lbreakout(self, corpus: Path) -> list[Level]:
        return self._boards("lbreakout", "", random.Random(1).sample(corpus_boards(corpus / "lbreakout"), 200))

    def microban(self) -> list[Level]:
        boards = [path.read_text(encoding="latin-1") for path in sorted(MICROBAN.glob("microban01_*.sok"))]
        if not boards:
            raise RuntimeError("Microban comes with Debian's cavepacker-data, which is not installed")
        return self._boards("microban", ".sok", boards, "\n\n")

    def platform(self) -> list[Level]:
        return self._maps("platform", [platform_levels.winnable(seed) for seed in range(100)])

    def unwinnable(self) -> list[Level]:
        return (self._maps("unwinnable/platform", [platform_levels.unwinnable(seed) for seed in range(12)])
                + self._boards("unwinnable/sokoban", ".sok", [unwinnable_board(seed) for seed in range(12)], "\n")
                + self._boards("unwinnable/bricks", "", [walled_in_board(seed) for seed in range(6)]))

    def wider_gaps(self) -> list[Level]:
        return self._maps("ladders/gaps", [platform_levels.gaps(width) for width in GAP_WIDTHS])

    def faster_balls(self) -> list[Level]:
        """The first level of `breakout`, with a ball that keeps one speed."""
        if not (folder := self.home / "ladders" / "balls").exists():
            self._call("new", folder, "--template", "breakout")
            game: dict[str, Any] = json.loads((folder / "game.json").read_text())
            [ball] = [each for each in game["types"] if each["name"] == "Ball"]
            [pace] = [action for rule in ball["rules"] for action in rule["do"] if action.get("variable") == "speed"]
            pace["value"] = "pace"
            game["variables"]["pace"] = 0
            game["levels"] = [
                {**game["levels"][0], "name": f"{speed} px/s",
                 "rules": [{"when": {"kind": "level-start"},
                            "do": [{"kind": "set", "variable": "pace", "value": speed}]}]}
                for speed in BALL_SPEEDS]
            used = [layer.get("shared") for layer in game["levels"][0]["layers"]]
            game["layers"] = [layer for layer in game["layers"] if layer["name"] in used]
            (folder / "game.json").write_text(json.dumps(game))
        return self._levels(folder)
