"""Makes platform levels for the template `platformer`, as Tiled maps. A seed always gives the same level."""

import random
import struct
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

#: A column, and a row that counts upwards.
Cell = tuple[int, int]

TILE = 16
# What the template promises that its hero clears, in tiles.
LEDGE = 3
GAP = 4
#: The open rows that a full jump takes, with the hero's own two.
HEADROOM = 6


@dataclass
class Level:
    kind: str
    solid: set[Cell]
    hero: Cell
    goal: Cell

    def mirrored(self) -> "Level":
        right = max(x for x, _ in self.solid)
        return Level(self.kind + " leftwards", {(right - x, y) for x, y in self.solid},
                     (right - self.hero[0], self.hero[1]), (right - self.goal[0], self.goal[1]))

    def rows(self) -> list[str]:
        """From the top. `#` is solid, and the hero and the goal stand in H and G."""
        columns, heights = zip(*self.solid, self.goal)
        marks = {**dict.fromkeys(self.solid, "#"), self.hero: "H", self.goal: "G"}
        return ["".join(marks.get((x, y), ".") for x in range(min(columns), max(columns) + 1))
                for y in range(max(heights) + HEADROOM + 1, min(heights) - 1, -1)]


def box(left: int, bottom: int, width: int, height: int = 1) -> set[Cell]:
    return {(x, y) for x in range(left, left + width) for y in range(bottom, bottom + height)}


def sure_moves(level: Level, x: int, y: int) -> Iterator[Cell]:
    """The cells where a hero at (x, y) can surely stand next. These are not all of its moves."""
    def is_open(cells: set[Cell]) -> bool:
        return level.solid.isdisjoint(cells)

    def landing(column: int, row: int) -> Iterator[Cell]:
        for height in range(row, row - 40, -1):
            if (column, height - 1) in level.solid:
                yield column, height
                return

    for side in (-1, 1):
        for rise in range(LEDGE + 1):
            if is_open(box(x, y, 1, rise + 2) | box(x + side, y + rise, 1, 2)):
                yield from landing(x + side, y + rise)
        has_run_up = (x - side, y - 1) in level.solid and is_open(box(x - side, y, 1, 2))
        for gap in range(1, GAP + 1 if has_run_up else GAP):
            far = x + side * (gap + 1)
            if is_open(box(min(x, far - side), y, gap + 1, HEADROOM)):
                for rise in range(3 if gap <= 2 else 1):
                    if is_open(box(far, y + rise, 1, HEADROOM - rise)):
                        yield from landing(far, y + rise)


def has_sure_way(level: Level) -> bool:
    reached, waiting = {level.hero}, [level.hero]
    while waiting:
        onward = set(sure_moves(level, *waiting.pop())) - reached
        reached |= onward
        waiting += onward
    return level.goal in reached


class Course:
    """Lays ground from left to right. `x` is the next column, and `y` the row that the hero stands in."""

    def __init__(self, rng: random.Random) -> None:
        self.rng = rng
        self.solid: set[Cell] = set()
        self.x, self.y = 0, 5
        self.hero = (2, self.y)
        self.ground(6)

    def ground(self, length: int) -> None:
        self.solid |= box(self.x, 0, length, self.y)
        self.x += length

    def finish(self, kind: str) -> Level:
        self.ground(5)
        return Level(kind, self.solid, self.hero, (self.x - 3, self.y))

    def run(self) -> None:
        self.ground(self.rng.randint(6, 24))

    def ledge(self) -> None:
        self.y += self.rng.randint(1, LEDGE)
        self.ground(self.rng.randint(2, 6))

    def drop(self) -> None:
        self.y = max(2, self.y - self.rng.randint(2, 7))
        self.ground(self.rng.randint(3, 7))

    def pit(self) -> None:
        self.x += self.rng.randint(2, GAP)
        self.ground(self.rng.randint(2, 6))

    def pillars(self) -> None:
        for _ in range(self.rng.randint(2, 5)):
            self.x += self.rng.randint(2, GAP - 1)
            self.ground(self.rng.randint(1, 2))
        self.ground(2)

    def tunnel(self) -> None:
        length = self.rng.randint(4, 12)
        self.solid |= box(self.x + 2, self.y + 2, length, 7)
        self.ground(length + 5)

    def cliff(self) -> None:
        """Too high to jump. The shelves that lead up it begin further back."""
        shelves = self.rng.randint(1, 3)
        self.ground(5 * shelves + 5)
        for index in range(shelves):
            self.solid |= box(self.x - 5 * (shelves - index), self.y + LEDGE * (index + 1) - 1, 5)
        self.y += LEDGE * (shelves + 1)
        self.ground(4)

    def fork(self) -> None:
        """The straight way is a dead end, and the way on is over its roof."""
        length = self.rng.randint(10, 25)
        self.solid |= box(self.x + 3, self.y + 2, length)
        self.ground(length + 3)
        self.y += LEDGE
        self.ground(3)

    def add(self, count: int, *parts: Callable[[], None]) -> None:
        for part in self.rng.choices(parts, k=count):
            part()


def long_run(rng: random.Random) -> Level:
    course = Course(rng)
    course.add(rng.randint(15, 35), course.run, course.ledge, course.drop, course.pit, course.tunnel)
    return course.finish("long run")


def pits(rng: random.Random) -> Level:
    course = Course(rng)
    course.add(rng.randint(8, 20), course.pit, course.pit, course.pillars, course.ledge, course.drop)
    return course.finish("pits")


def detours(rng: random.Random) -> Level:
    course = Course(rng)
    course.add(rng.randint(6, 14), course.cliff, course.fork, course.tunnel, course.pit, course.drop)
    return course.finish("detours")


def tower(rng: random.Random) -> Level:
    """Shelves in the air, from which a miss falls a long way."""
    width = rng.randint(16, 30)
    solid = box(0, 0, width)
    left, length, y, side = 2, 3, 0, 1
    for _ in range(rng.randint(10, 24)):
        gap, following = rng.randint(0, 2), rng.randint(2, 4)
        if not 1 <= (left + length + gap + following if side > 0 else left - gap - following) < width:
            side = -side
        left, length = left + length + gap if side > 0 else left - gap - following, following
        y += LEDGE if gap == 0 else 2
        solid |= box(left, y, length)
    return Level("tower", solid, (2, 1), (left + length // 2, y + 1))


def rooms(rng: random.Random, kind: str, ways: list[tuple[Cell, Cell]], first: Cell, last: Cell) -> Level:
    """Rooms in a grid, with a door or a stair for each of the ways between two."""
    width, height = rng.randint(12, 16), 3 * LEDGE
    solid: set[Cell] = set()
    for column, row in {room for way in ways for room in way}:
        left, bottom = column * width, row * height
        solid |= box(left, bottom, width + 1, height + 1) - box(left + 1, bottom + 1, width - 1, height - 1)
    for (column, row), (_, other_row) in (sorted(way) for way in ways):
        left, bottom = column * width, row * height
        if other_row == row:
            solid -= box(left + width, bottom + rng.randint(1, 3), 1, rng.randint(2, 4))
        else:
            # Stairs above each other take turns, so that none begins over the opening of the one below.
            shelves = [left + 3, left + 5, left + 7] if row % 2 else [left + 8, left + 6, left + 4]
            solid |= box(shelves[0], bottom + LEDGE, 2) | box(shelves[1], bottom + 2 * LEDGE, 2)
            solid -= box(shelves[1], bottom + height, 2)
    return Level(kind, solid, (first[0] * width + 2, first[1] * height + 1),
                 (last[0] * width + width - 2, last[1] * height + 1))


def storeys(rng: random.Random) -> Level:
    """The way winds to and fro, up or down, so half of it leads away from the goal."""
    columns, count = rng.randint(2, 5), rng.randint(2, 4)
    order = [(columns - 1 - column if row % 2 else column, row) for row in range(count) for column in range(columns)]
    order = order[::rng.choice((1, 1, -1))]
    return rooms(rng, "storeys", list(zip(order, order[1:])), order[0], order[-1])


def maze(rng: random.Random) -> Level:
    """The goal is in the room that is furthest from the start, and the other branches are dead ends."""
    unseen = box(0, 0, rng.randint(3, 6), rng.randint(2, 4))
    first = rng.choice(sorted(unseen))
    unseen.remove(first)
    steps, ways = {first: 0}, []
    while unseen:
        (x, y), onward = rng.choice([((x, y), (x + across, y + up)) for x, y in steps
                                     for across, up in ((1, 0), (-1, 0), (0, 1), (0, -1))
                                     if (x + across, y + up) in unseen])
        unseen.remove(onward)
        steps[onward] = steps[x, y] + 1
        ways.append(((x, y), onward))
    return rooms(rng, "maze", ways, first, max(steps, key=lambda room: steps[room]))


def winnable(seed: int) -> Level:
    rng = random.Random(seed)
    make = (long_run, pits, detours, tower, storeys, maze)[seed % 6]
    # One part can block another, as when a shelf hangs low over a jump.
    while not has_sure_way(level := make(rng)):
        pass
    return level.mirrored() if rng.random() < 0.35 else level


def unwinnable(seed: int) -> Level:
    """Each obstacle is twice what the hero clears or more, and too far from higher ground to be jumped from there."""
    rng = random.Random(seed)
    course = Course(rng)
    course.add(rng.randint(0, 4), course.ledge, course.pit, course.tunnel)
    course.ground(8)
    kind = ("wide gap", "high wall", "sealed goal", "goal out of reach")[seed % 4]
    if kind == "wide gap":
        course.x += 2 * GAP + rng.randint(2, 5)
    elif kind == "high wall":
        course.y += 2 * LEDGE + rng.randint(0, 3)
    level = course.finish(kind)
    x, y = level.goal
    if kind == "sealed goal":
        level.solid |= box(x - 2, y, 5, 5) - box(x - 1, y, 3, 4)
    elif kind == "goal out of reach":
        level.goal = (x, y + 3 * LEDGE)
    return level.mirrored() if rng.random() < 0.35 else level


def gaps(width: int) -> Level:
    """Six pits of that width, for checking the estimate of difficulty."""
    course = Course(random.Random(0))
    for _ in range(6):
        course.x += width
        course.ground(6)
    return course.finish(f"gaps of {width}")


def plain_png() -> bytes:
    def chunk(data: bytes) -> bytes:
        return struct.pack(">I", len(data) - 4) + data + struct.pack(">I", zlib.crc32(data))

    pixels = zlib.compress((b"\0" + b"\x50\x8c\x46" * TILE) * TILE)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">II5B", TILE, TILE, 8, 2, 0, 0, 0))
            + chunk(b"IDAT" + pixels) + chunk(b"IEND"))


def save_maps(folder: Path, levels: list[Level]) -> list[Path]:
    folder.mkdir(parents=True)
    (folder / "ground.png").write_bytes(plain_png())
    paths = []
    for number, level in enumerate(levels, 1):
        rows = level.rows()
        size = f'width="{len(rows[0])}" height="{len(rows)}"'
        cells = ",\n".join(",".join("1" if mark == "#" else "0" for mark in row) for row in rows)
        points = "".join(
            f'<object id="{index}" class="{name}" x="{(row.index(name[0]) + 0.5) * TILE}" y="{(y + 1) * TILE}">'
            "<point/></object>"
            for index, name in enumerate(("Hero", "Goal"), 1) for y, row in enumerate(rows) if name[0] in row)
        paths.append(folder / f"{number} {level.kind}.tmx")
        paths[-1].write_text(
            f'<map version="1.9" orientation="orthogonal" {size} tilewidth="{TILE}" tileheight="{TILE}">'
            f'<tileset firstgid="1" name="Ground" tilewidth="{TILE}" tileheight="{TILE}" tilecount="1" columns="1">'
            f'<image source="ground.png" width="{TILE}" height="{TILE}"/></tileset><layer id="1" name="Ground" {size}>'
            '<properties><property name="solid" type="bool" value="true"/></properties>'
            f'<data encoding="csv">\n{cells}</data></layer><objectgroup id="2">{points}</objectgroup></map>')
    return paths
