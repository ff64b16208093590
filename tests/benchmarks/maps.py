"""Writes large tile maps, as games and as Tiled has them. They are the same each time."""

import random
from pathlib import Path

# Before pygame, whose greeting it turns off.
from games import Json, numbered, save

import pygame

Rows = list[list[int]]

EMPTY = -1
TILE = 16
TILES = range(64)


def plain(side: int = 1000) -> list[Rows]:
    """One layer of tiles that are all alike."""
    return [[[0] * side for _ in range(side)]]


def varied(columns: int = 1000, rows: int = 990) -> list[Rows]:
    """One layer of tiles that are chosen at random."""
    rng = random.Random(1)
    return [[rng.choices(TILES, k=columns) for _ in range(rows)]]


def layered() -> list[Rows]:
    """990,000 random tiles in three layers of 1000x600: all of the first, half of the second and 15% of the third."""
    rng = random.Random(1)

    def row(count: int) -> list[int]:
        cells = rng.choices(TILES, k=count) + [EMPTY] * (1000 - count)
        rng.shuffle(cells)
        return cells

    return [[row(count) for _ in range(600)] for count in (1000, 500, 150)]


def save_sheet(folder: Path) -> None:
    folder.mkdir(parents=True)
    noise = pygame.image.frombuffer(random.Random(1).randbytes(32 * 32 * 3), (32, 32), "RGB")
    pygame.image.save(pygame.transform.scale(noise, (128, 128)), folder / "field.png")


def tile_game(folder: Path, layers: list[Rows], more_layers: list[Json] | None = None, **more: object) -> Path:
    """A game of one level, whose tiles are all solid."""
    save_sheet(folder / "assets")
    written: list[Json] = [
        {"name": f"Ground {number}", "kind": "tiles", "collision": "solid", "tilesets": ["Field"],
         "cells": [" ".join("." if tile == EMPTY else str(tile) for tile in row) for row in rows]}
        for number, rows in enumerate(layers, 1)]
    return save(folder, {
        "format": 2,
        "images": [{"name": "Field", "file": "assets/field.png"}],
        "tilesets": [{"name": "Field", "image": "Field", "columns": 8, "rows": 8}],
        "levels": [{"width": TILE * len(layers[0][0]), "height": TILE * len(layers[0]),
                    "layers": written + (more_layers or [])}],
        **more,
    })


def tiled_map(folder: Path, layers: list[Rows]) -> Path:
    """In CSV, which is how Tiled saves a new map."""
    save_sheet(folder)
    size = f'width="{len(layers[0][0])}" height="{len(layers[0])}"'
    text = (f'<map version="1.8" orientation="orthogonal" {size} tilewidth="{TILE}" tileheight="{TILE}">'
            f'<tileset firstgid="1" name="Field" tilewidth="{TILE}" tileheight="{TILE}" tilecount="64" columns="8">'
            '<image source="field.png" width="128" height="128"/></tileset>')
    for number, rows in enumerate(layers, 1):
        cells = ",\n".join(",".join(str(tile + 1) for tile in row) for row in rows)
        text += f'<layer id="{number}" name="Ground {number}" {size}><data encoding="csv">\n{cells}</data></layer>'
    (folder / "field.tmx").write_text(text + "</map>")
    return folder / "field.tmx"


def walkers(folder: Path, columns: int, rows: int) -> Path:
    """100 sprites that walk on top of a block of tiles, spread over its width. One cell breaks as the level starts."""
    [ground] = varied(columns, rows)
    placements: list[Json] = [{"type": "Walker", "x": 8 + index * (columns - 6) * TILE / 100, "y": 24, "speed": 30}
                              for index in range(100)]
    return tile_game(
        folder, [[[EMPTY] * columns] * 2 + ground], [{"name": "Sprites", "placements": numbered(placements)}],
        types=[{"name": "Walker", "shape": {"kind": "box", "width": 12, "height": 14},
                "behaviours": [{"kind": "gravity"}]}],
        rules=[{"when": {"kind": "level-start"}, "do": [{"kind": "break-tile", "x": 40, "y": 100}]}])


def maze(side: int) -> Rows:
    """Corridors one cell wide, with one way between any two places. Its odd rows and columns cross in open cells."""
    rng = random.Random(1)
    rows = [[0] * side for _ in range(side)]
    rows[1][1] = EMPTY
    trail = [(1, 1)]
    while trail:
        x, y = trail[-1]
        onward = [(x + across, y + down) for across, down in ((2, 0), (-2, 0), (0, 2), (0, -2))
                  if 0 < x + across < side - 1 and 0 < y + down < side - 1 and rows[y + down][x + across] != EMPTY]
        if onward:
            next_x, next_y = rng.choice(onward)
            rows[next_y][next_x] = rows[(y + next_y) // 2][(x + next_x) // 2] = EMPTY
            trail.append((next_x, next_y))
        else:
            trail.pop()
    return rows


def chasers(folder: Path, on_grid: bool) -> Path:
    """500 chasers all over a maze of 256x256, after a sprite that wanders through it."""
    crossings = [(x, y) for x in range(1, 255, 2) for y in range(1, 255, 2)]
    placements: list[Json] = [{"type": "Chaser", "x": TILE * (x + 0.5), "y": TILE * (y + 0.5)}
                              for x, y in random.Random(1).sample(crossings, 501)]
    placements[-1]["type"] = "Target"
    shape = {"kind": "box", "width": 12, "height": 12}
    grid = {"kind": "grid", "mode": "continuously"}
    chase = {"kind": "chase", "target": {"nearest": "Target"}}
    return tile_game(
        folder, [maze(256)], [{"name": "Sprites", "placements": numbered(placements)}],
        types=[{"name": "Target", "shape": shape, "behaviours": [grid, {"kind": "chase", "aim": "wander"}]},
               {"name": "Chaser", "shape": shape, "behaviours": [grid, chase] if on_grid else [chase]}])
