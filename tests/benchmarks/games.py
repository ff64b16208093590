"""Writes the games that the benchmarks play. They are ordinary game data, and the same each time."""

import json
import os
import random
import shutil
from pathlib import Path
from typing import Any

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

import pygame  # noqa: E402

Json = dict[str, Any]

EXAMPLES = Path(__file__).resolve().parents[2] / "resources" / "examples"
SPRITE = EXAMPLES / "swarm" / "assets" / "sprite.png"


def save(folder: Path, game: Json) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "game.json").write_text(json.dumps({"format": 1, **game}))
    return folder


def numbered(placements: list[Json]) -> list[Json]:
    return [{"id": index + 1, **placement} for index, placement in enumerate(placements)]


def level(placements: list[Json], width: int, height: int, **layer: Any) -> Json:
    return {"width": width, "height": height, "layers": [{"name": "All", "placements": numbered(placements), **layer}]}


def with_sprite(folder: Path, game: Json) -> Path:
    """Saves a game whose types, Sprite and Other, show the swarm's picture."""
    (folder / "assets").mkdir(parents=True)
    shutil.copy(SPRITE, folder / "assets")
    return save(folder, {
        "images": [{"name": "Sprite", "file": "assets/sprite.png"}],
        "drawings": [{"name": "Sprite", "parts": [{"name": "Face", "kind": "image", "image": "Sprite"}]}],
        "types": [{"name": name, "drawing": "Sprite", "shape": {"kind": "circle"}} for name in ("Sprite", "Other")],
        **game,
    })


def circles(folder: Path, count: int = 10_000) -> Path:
    """Circles that bounce off each other, and off a fifth as many boxes. 10,000 fill 4096x3072."""
    rng = random.Random(1)
    growth = (count / 10_000) ** 0.5
    columns, rows = round(128 * growth), round(96 * growth)
    cells = [(32 * column + 16, 32 * row + 16) for row in range(rows) for column in range(columns)]
    rng.shuffle(cells)
    boxes = count // 5
    placements: list[Json] = [{"type": "Box", "x": x, "y": y} for x, y in cells[:boxes]]
    placements += [{"type": "Circle", "x": x + rng.randint(-11, 11), "y": y + rng.randint(-11, 11),
                    "direction": rng.randrange(360), "speed": rng.randint(40, 200)}
                   for x, y in cells[boxes:boxes + count]]
    bounce = [{"kind": "bounce", "off": "#solid", "leastAngle": 0, "variation": 0},
              {"kind": "edges", "policy": "bounce"}]
    return save(folder, {
        "types": [{"name": "Box", "tags": ["solid"], "shape": {"kind": "box", "width": 32, "height": 16}},
                  {"name": "Circle", "tags": ["solid"], "shape": {"kind": "circle", "radius": 4},
                   "behaviours": bounce}],
        "levels": [level(placements, 32 * columns, 32 * rows)],
    })


def pile(folder: Path) -> Path:
    """300 balls that fall in a closed box, and bounce off each other until they rest."""
    rng = random.Random(1)
    placements: list[Json] = [{"type": "Wall", "x": 320, "y": y, "scaleX": 15} for y in (20, 450)]
    placements += [{"type": "Wall", "x": x, "y": 235, "scaleY": 14.4} for x in (96, 544)]
    placements += [{"type": "Ball", "x": 130 + 20 * (index % 20) + rng.uniform(-1, 1), "y": 60 + 20 * (index // 20),
                    "direction": rng.randrange(360), "speed": 50} for index in range(300)]
    return save(folder, {
        "types": [{"name": "Wall", "tags": ["solid"], "shape": {"kind": "box"}},
                  {"name": "Ball", "tags": ["solid"], "shape": {"kind": "circle", "radius": 8},
                   "behaviours": [{"kind": "gravity"}, {"kind": "bounce", "off": "#solid", "bounciness": 0.6}]}],
        "levels": [level(placements, 640, 480)],
    })


def crowd_places(count: int) -> list[tuple[int, int]]:
    return [(32 * (index % 400) + 16, 32 * (index // 400) + 16) for index in range(count)]


def crowd(folder: Path, count: int = 100_000, kind: str = "sprites") -> Path:
    """Rows of 400 sprites, in a level with room for 100,000 and a little more."""
    placements: list[Json] = [{"type": "Sprite", "x": x, "y": y} for x, y in crowd_places(count)]
    return with_sprite(folder, {"levels": [level(placements, 12_800, 8_320, kind=kind)]})


def crowd_for_tiled(folder: Path, count: int = 100_000) -> Path:
    folder.mkdir(parents=True)
    shutil.copy(SPRITE, folder)
    objects = "".join(f'<object id="{index + 1}" gid="1" x="{x - 16}" y="{y + 16}" width="32" height="32"/>\n'
                      for index, (x, y) in enumerate(crowd_places(count)))
    (folder / "crowd.tmx").write_text(
        '<map version="1.8" orientation="orthogonal" width="400" height="260" tilewidth="32" tileheight="32">'
        '<tileset firstgid="1" name="Sprite" tilewidth="32" tileheight="32" tilecount="1" columns="1">'
        '<image source="sprite.png" width="32" height="32"/></tileset>'
        f'<objectgroup id="1" name="All">\n{objects}</objectgroup></map>')
    return folder / "crowd.tmx"


def many_levels(folder: Path, count: int) -> Path:
    placements: list[Json] = [{"type": "Sprite", "x": x, "y": y} for x, y in crowd_places(50)]
    return with_sprite(folder, {"levels": [{"name": f"Level {index}", **level(placements, 1600, 480)}
                                           for index in range(count)]})


def many_keyframes(folder: Path, count: int) -> Path:
    keys = [{"time": (index + 1) / 100, "value": index % 40} for index in range(count // 10)]
    parts = [{"name": f"Part {index}", "kind": "rectangle", "fill": "#ffffff"} for index in range(10)]
    tracks = [{"part": part["name"], "property": "x", "keys": keys} for part in parts]
    placements: list[Json] = [{"type": "Sprite", "x": x, "y": y} for x, y in crowd_places(100)]
    return save(folder, {
        "drawings": [{"name": "Sprite", "parts": parts, "storyboards": [{"name": "Sway", "tracks": tracks}]}],
        "types": [{"name": "Sprite", "drawing": "Sprite", "storyboard": "Sway"}],
        "levels": [level(placements, 3200, 480)],
    })


def fountain(folder: Path) -> Path:
    """50,000 live additive particles of 8 px, as peers/particles/main.lua has them."""
    emitter = {"name": "Jet", "kind": "emitter", "blend": "add", "rate": 25_000, "life": 2, "lifeVariation": 0,
               "speed": 170, "speedVariation": 0.9, "gravity": 15, "size": 8, "sizeVariation": 0,
               "colors": "0 #ffc060, 1 #4060ff", "opacityCurve": "0 0.3, 1 0.6"}
    return save(folder, {
        "format": 2, "viewWidth": 1024, "viewHeight": 768,
        "drawings": [{"name": "Fountain", "parts": [emitter]}],
        "types": [{"name": "Fountain", "drawing": "Fountain"}],
        "levels": [level([{"type": "Fountain", "x": 512, "y": 370}], 1024, 768)],
    })


def explosions(folder: Path) -> Path:
    """Breakout, with 200 brick explosions in view that start again as they end."""
    shutil.copytree(EXAMPLES / "breakout", folder)
    game: Json = json.loads((folder / "game.json").read_text())
    explode = [{"kind": "play-effect", "effect": "Brick explosion"}]
    game["types"].append({"name": "Charge", "tint": "#ff9040", "rules": [
        {"when": {"kind": "created"}, "do": explode},
        {"when": {"kind": "every", "seconds": "0.7"}, "do": explode}]})
    game["rules"].append({"when": {"kind": "level-start"}, "do": [
        {"kind": "spawn", "type": "Charge", "count": "200",
         "x": "60 + index % 20 * 27", "y": "80 + floor(index / 20) * 30"}]})
    return save(folder, game)


def photos(folder: Path, pulsing: int) -> Path:
    """Twenty different phone photos of 4032x3024, side by side. Some grow and shrink, up to three times their size."""
    (folder / "assets").mkdir(parents=True)
    rng = random.Random(1)
    names = [f"Photo {index}" for index in range(20)]
    for index in range(len(names)):
        noise = pygame.image.frombuffer(rng.randbytes(400 * 300 * 3), (400, 300), "RGB")
        pygame.image.save(pygame.transform.smoothscale(noise, (4032, 3024)), folder / "assets" / f"{index}.jpg")
    size = {"width": 4032, "height": 3024}
    keys = [{"time": time, "value": value} for time, value in ((0, 1), (1, 3), (2, 1))]
    pulse = {"name": "Pulse", "forever": True,
             "tracks": [{"part": "Face", "property": axis, "keys": keys} for axis in ("scaleX", "scaleY")]}
    placements: list[Json] = [{"type": name, "x": 204 * (index % 5) + 104, "y": 144 * (index // 5) + 72,
                               "scaleX": 0.045, "scaleY": 0.045} for index, name in enumerate(names)]
    return save(folder, {
        "viewWidth": 1024, "viewHeight": 576,
        "images": [{"name": name, "file": f"assets/{index}.jpg"} for index, name in enumerate(names)],
        "drawings": [{"name": name, **size, "parts": [{"name": "Face", "kind": "image", "image": name, **size}],
                      "storyboards": [pulse]} for name in names],
        "types": [{"name": name, "drawing": name, "storyboard": "Pulse" if index >= len(names) - pulsing else ""}
                  for index, name in enumerate(names)],
        "levels": [level(placements, 1024, 576)],
    })


def aerial_map(folder: Path) -> Path:
    """1,024 different photographic tiles of 256 pixels. Level 1 drifts as a game might; level 2 races over all."""
    (folder / "assets").mkdir(parents=True)
    rng = random.Random(1)
    names = [f"Tile {index}" for index in range(1024)]
    for index in range(len(names)):
        noise = pygame.image.frombuffer(rng.randbytes(48 * 48 * 3), (48, 48), "RGB")
        pygame.image.save(pygame.transform.smoothscale(noise, (256, 256)), folder / "assets" / f"{index}.jpg")
    placements: list[Json] = [{"type": name, "x": 256 * (index % 32) + 128, "y": 256 * (index // 32) + 128}
                              for index, name in enumerate(names)]
    size = {"width": 256, "height": 256}
    return save(folder, {
        "viewWidth": 1024, "viewHeight": 576,
        "images": [{"name": name, "file": f"assets/{index}.jpg"} for index, name in enumerate(names)],
        "drawings": [{"name": name, **size, "parts": [{"name": "Face", "kind": "image", "image": name, **size}]}
                     for name in names],
        "types": [{"name": name, "drawing": name} for name in names],
        "levels": [level(placements, 1024, 576, kind="tiles", repeatWidth=8192, repeatHeight=8192, driftX=x, driftY=y)
                   for x, y in ((300, 200), (30_000, 2000))],
    })
