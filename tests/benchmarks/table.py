"""Measures Brickloop beside its peers, and prints the table of docs/performance.md. `./dev bench` runs this."""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

import autopilot
import games
import maps
from processes import Command, idle_percent, peak_megabytes, private_desktop, run, running, wait_until_idle

HERE = Path(__file__).resolve().parent
BUILD = HERE.parents[1] / "build"
PLAYER = BUILD / "bin" / "brickloop-player"
STUDIO = BUILD / "bin" / "brickloop-studio"
FULL_HD = ["-qwindowgeometry", "1920x1080+0+0"]

Figures = dict[str, float]
# The work, Brickloop's figure, the peer's figure, the goal, and whether the goal is met.
Row = tuple[str, str, str, str, bool]


def play(game: Path, seconds: float, *options: str) -> Figures:
    played = run([PLAYER, game, "--quit-after", str(seconds), "--stats", *options])
    stats = json.loads(played.output)
    return {"ms": stats["frame_ms_median"], "p99": stats["frame_ms_p99"], "ticks": stats["ticks"],
            "fps": (stats["frames"] - 1) / stats["seconds"], "MB": played.megabytes}


def benchmark_command(name: str, game: Path | None, seconds: float) -> Command:
    return [f"BRICKLOOP_BENCH_GAME={game or ''}", BUILD / "tests" / "benchmarks", f"--benchmark_filter=^{name}(/|$)",
            "--benchmark_format=json", f"--benchmark_min_time={seconds}"]


def benchmark(name: str, game: Path | None = None) -> Figures:
    """The milliseconds and counters of one of the benchmarks written in C++."""
    [figures] = json.loads(run(["env", *benchmark_command(name, game, 0.5)]).output)["benchmarks"]
    return {**figures, "ms": figures["real_time"]}


def heap_peak(name: str, game: Path) -> int:
    """In bytes, counted by the C library. The resident size is too coarse for a small game."""
    report = subprocess.run(["env", "LD_PRELOAD=libmemusage.so", *benchmark_command(name, game, 0.001)],
                            capture_output=True, text=True, check=True).stderr
    return int(report.split("heap peak:")[1].split(",")[0])


def speedup_row(work: str, ours: float, peer: str, theirs: float, goal: float, difference: str = "") -> Row:
    ratio = theirs / ours
    beside = f"{peer} {theirs:.4g} ms: **{ratio:.1f}x**" + (f", {difference}" if difference else "")
    return work, f"{ours:.3g} ms", beside, f"{goal}x", ratio >= goal


def frame_rate_row(work: str, figures: Figures) -> Row:
    return (work, f"{figures['fps']:.1f} fps, p99 {figures['p99']:.1f} ms", "", "60 fps, p99 under 18.5 ms",
            figures["fps"] >= 59.5 and figures["p99"] < 18.5)


class Bench:
    """Each public method measures one part of the table."""

    def __init__(self, home: Path, rounds: int) -> None:
        self.home = home
        self.rounds = rounds
        settings = home / ".config" / "mapeditor.org"
        settings.mkdir(parents=True)
        # Tiled would otherwise go online for news and updates.
        (settings / "tiled.conf").write_text("[Install]\nCheckForUpdates=false\nDisplayNews=false\n"
                                             "[Startup]\nRestorePreviousSession=false\n")

    def _medians(self, *measures: Callable[[], Figures]) -> list[Figures]:
        """Takes the measures in turn, round after round, so that varying load affects them all alike."""
        rounds = [[measure() for measure in measures] for _ in range(self.rounds)]
        return [{key: median(each[key] for each in runs) for key in runs[0] if isinstance(runs[0][key], int | float)}
                for runs in zip(*rounds)]

    def swarm(self) -> Iterator[Row]:
        for count in (5000, 20_000):
            for spin in (0, 1):
                ours, theirs = self._medians(
                    lambda: play(games.EXAMPLES / "swarm", 1, "--loop", "flat-out",
                                 "--set", f"count={count}", "--set", f"spin={spin}"),
                    lambda: {"ms": float(run([sys.executable, HERE / "peers" / "swarm_pygame.py",
                                              str(count), str(spin), "1"]).output)})
                yield speedup_row(f"Swarm of {count:,}, {'turning' if spin else 'upright'}: a frame",
                                  ours["ms"], "pygame", theirs["ms"], 5, f"on {os.cpu_count()} threads against its one")

    def particles(self) -> Iterator[Row]:
        game = games.fountain(self.home / "fountain")
        ours, theirs, paced = self._medians(
            lambda: play(game, 4, "--level", "1", "--loop", "flat-out"),
            lambda: {"ms": float(run(["love", HERE / "peers" / "particles"]).output)},
            lambda: play(game, 10, "--level", "1"))
        yield speedup_row("50,000 additive particles: a frame", ours["ms"], "LÖVE", theirs["ms"], 5,
                          "with kept pixels against its textured quads on software OpenGL")
        yield frame_rate_row("The same in the normal loop", paced)

    def collisions(self) -> Iterator[Row]:
        game = games.circles(self.home / "circles")
        ours, theirs = self._medians(lambda: benchmark("stepGame", game), lambda: benchmark("stepInBox2d", game))
        yield speedup_row("10,000 circles and 2,000 boxes: a tick", ours["ms"], "Box2D", theirs["ms"], 8,
                          "with reflection against its full solver")
        pile = games.pile(self.home / "pile")
        [heap] = self._medians(lambda: benchmark("slowestTick", pile))
        yield ("A pile of 300 balls: the slowest tick", f"{heap['slowest_ms']:.2f} ms", "", "under 2 ms",
               heap["slowest_ms"] < 2)

    def start(self) -> Iterator[Row]:
        empty = self.home / "love"
        empty.mkdir()
        # LÖVE is timed to the update after its first frame, and the player all the way to its exit.
        (empty / "main.lua").write_text("function love.draw() function love.update() "
                                        "print('shown') io.stdout:flush() love.event.quit() end end")
        blank = self.home / "blank"
        run([BUILD / "bin" / "brickloop", "new", blank, "--template", "blank"])

        def start_love() -> Figures:
            result = run(["love", empty])
            return {"ms": result.shown_seconds * 1000, "MB": result.megabytes}

        def start_player(game: Path) -> Figures:
            result = run([PLAYER, game, "--quit-after", "0"])
            return {"ms": result.seconds * 1000, "MB": result.megabytes}

        theirs, *ours = self._medians(start_love, lambda: start_player(blank),
                                      lambda: start_player(games.EXAMPLES / "breakout"))
        for name, own in zip(("an empty game", "`breakout`"), ours):
            yield speedup_row(f"Player's first frame of {name}", own["ms"], "LÖVE, empty,", theirs["ms"], 1.5,
                              "with no OpenGL to start")
            yield ("Its memory", f"{own['MB']:.0f} MB", f"LÖVE {theirs['MB']:.0f} MB", "half",
                   own["MB"] <= theirs["MB"] / 2)

    def opening(self) -> Iterator[Row]:
        game = games.crowd(self.home / "crowd")
        tiled_map = games.crowd_for_tiled(self.home / "crowd-tiled")

        def open_with(program: str | Path, path: Path) -> Figures:
            with running([program, path]) as process:
                return {"ms": wait_until_idle(process) * 1000, "MB": peak_megabytes(process)}

        ours, theirs = self._medians(lambda: open_with(STUDIO, game), lambda: open_with("tiled", tiled_map))
        yield speedup_row("Studio opening 100,000 sprites", ours["ms"], "Tiled", theirs["ms"], 3,
                          "as placements against its tile objects")
        yield "Its memory", f"{ours['MB']:.0f} MB", f"Tiled {theirs['MB']:.0f} MB", "less", ours["MB"] < theirs["MB"]
        for name, layers in (("three layers", maps.layered()), ("one layer", maps.varied())):
            game = maps.tile_game(self.home / f"open {name}", layers)
            tiled_map = maps.tiled_map(self.home / f"open {name} in Tiled", layers)
            ours, theirs = self._medians(lambda: open_with(STUDIO, game), lambda: open_with("tiled", tiled_map))
            yield speedup_row(f"Studio opening 990,000 tiles in {name}", ours["ms"], "Tiled", theirs["ms"], 2,
                              "from JSON against its CSV in XML")

    def grids(self) -> Iterator[Row]:
        def timed(command: Command) -> Figures:
            result = run(["env", "QT_QPA_PLATFORM=offscreen", *command])
            return {"ms": result.seconds * 1000, "MB": result.megabytes}

        for name, layers in (("three layers", maps.layered()), ("one layer", maps.varied())):
            game = maps.tile_game(self.home / f"save {name}", layers)
            tiled_map = maps.tiled_map(self.home / f"save {name} in Tiled", layers)
            ours, theirs = self._medians(
                lambda: timed([BUILD / "bin" / "brickloop", "format", game]),
                lambda: timed(["tiled", "--export-map", tiled_map, tiled_map.with_stem("copy")]))
            yield speedup_row(f"Loading and saving 990,000 tiles in {name}", ours["ms"], "Tiled", theirs["ms"], 2,
                              "in JSON against its CSV in XML")
            files = [path.stat().st_size / 1e6 for path in (game / "game.json", tiled_map)]
            yield ("Its memory; its file", f"{ours['MB']:.0f} MB; {files[0]:.1f} MB",
                   f"Tiled {theirs['MB']:.0f} MB; {files[1]:.1f} MB", "less memory", ours["MB"] < theirs["MB"])
        small, large = (maps.walkers(self.home / f"walkers {rows}", columns, rows)
                        for columns, rows in ((100, 10), (1000, 1000)))
        few, many = self._medians(lambda: benchmark("stepGame", small), lambda: benchmark("stepGame", large))
        ratio = many["ms"] / few["ms"]
        yield ("A tick of 100 sprites on 1,000,000 solid tiles", f"{many['ms']:.3f} ms",
               f"On 1,000: {few['ms']:.3f} ms, **{ratio:.2f}x**", "1.2x", ratio <= 1.2)
        yield ("A checkpoint of it, after one cell has changed", f"{many['world_KB']:.1f} KB", "", "50 KB",
               many["world_KB"] <= 50)
        vast = maps.walkers(self.home / "vast", 2000, 2000)
        [playing] = self._medians(lambda: play(vast, 5, "--level", "1", *FULL_HD))
        yield frame_rate_row("4,000,000 tiles and 100 sprites at 1920x1080", playing)

    def chasing(self) -> Iterator[Row]:
        for name, on_grid in (("on the grid", True), ("moving freely", False)):
            game = maps.chasers(self.home / f"chasers {name}", on_grid)
            mean, worst = self._medians(lambda: benchmark("stepGame", game), lambda: benchmark("slowestTick", game))
            yield (f"500 chasers in a maze of 256x256, {name}: a tick",
                   f"{mean['ms']:.2f} ms, slowest {worst['slowest_ms']:.2f} ms", "", "under 2 ms",
                   worst["slowest_ms"] < 2)

    def gestures(self) -> Iterator[Row]:
        levels = [("Among 100,000 sprites", games.crowd(self.home / "gestures"), "drag 1,000 sprites"),
                  ("Among 1,000,000 tiles", maps.tile_game(self.home / "tile-gestures", maps.plain()), "fill")]
        for place, game, largest in levels:
            command: Command = [BUILD / "tests" / "studio-gestures", game]
            [figures] = self._medians(lambda: dict(json.loads(run(command).output)))
            for name in ("pan", "zoom", "paint", largest, "undo"):
                near, far = figures[f"{name}, near"], figures[f"{name}, far"]
                yield (f"{place}: {name}", f"{near:.1f} ms; {far:.1f} ms with all in view", "", "16 ms",
                       max(near, far) <= 16)

    def frames(self) -> Iterator[Row]:
        explosions = games.explosions(self.home / "explosions")
        invaders, breakout = self._medians(lambda: play(games.EXAMPLES / "invaders", 10, "--replay", "win", *FULL_HD),
                                           lambda: play(explosions, 10))
        yield frame_rate_row("`invaders` at 1920x1080", invaders)
        yield frame_rate_row("`breakout` with 200 explosions", breakout)

    def idle(self) -> Iterator[Row]:
        with running([STUDIO]) as process:
            editor = idle_percent(process)
        with running([PLAYER, games.EXAMPLES / "breakout", "--level", "1"]) as process:
            subprocess.run(["xdotool", "search", "--sync", "--onlyvisible", "--name", "Breakout",
                            "windowfocus", "--sync", "sleep", "0.5", "key", "--window", "0", "Escape"],
                           check=True, timeout=30)
            player = idle_percent(process)
        yield ("Idle studio; paused player", f"{editor:.1f}%; {player:.1f}% of a core", "", "under 1%",
               max(editor, player) < 1)

    def tiles(self) -> Iterator[Row]:
        game = games.aerial_map(self.home / "map")
        [drifting] = self._medians(lambda: play(game, 10, "--level", "1", *FULL_HD))
        yield frame_rate_row("A map of 1,024 tiles drifting at 1920x1080", drifting)
        racing = play(game, 5, "--level", "2", "--loop", "flat-out", *FULL_HD)
        ticks_to_see_all = 8192 / 2000 * 60
        seen = "all" if racing["ticks"] >= ticks_to_see_all else "only some"
        yield (f"Its memory, with {seen} of them shown", f"{racing['MB']:.0f} MB", "", "under 200 MB",
               racing["MB"] < 200 and seen == "all")
        for kind in ("tiles", "sprites"):
            large = games.crowd(self.home / f"hidden-{kind}", kind=kind)
            [drawn] = self._medians(lambda: benchmark("drawGame", large))
            yield (f"Finding the {drawn['items']:.0f} in view among 100,000 {kind}", f"{drawn['ms']:.2f} ms", "",
                   "under 1 ms", drawn["ms"] < 1)

    def photos(self) -> Iterator[Row]:
        still, pulsing = (games.photos(self.home / f"photos-{count}", count) for count in (0, 5))
        resting, moving, start, render = self._medians(
            lambda: play(still, 10, "--level", "1", *FULL_HD), lambda: play(pulsing, 10, "--level", "1", *FULL_HD),
            lambda: {"s": run([PLAYER, still, "--level", "1", "--quit-after", "0"]).seconds},
            lambda: {"s": run([BUILD / "bin" / "brickloop", "render", still, "-o", self.home / "photos.png"]).seconds})
        yield frame_rate_row("20 phone photos at 1920x1080", resting)
        yield frame_rate_row("The same, with the scale of five animated", moving)
        yield "Its memory", f"{moving['MB']:.0f} MB", "", "under 400 MB", moving["MB"] < 400
        yield ("Player's first frame of them; `render`", f"{start['s']:.2f} s; {render['s']:.2f} s", "", "2 s",
               max(start["s"], render["s"]) < 2)

    def scaling(self) -> Iterator[Row]:
        baseline = heap_peak("loadGame", games.many_levels(self.home / "one-level", 1))
        makers: list[tuple[str, Callable[[Path, int], Path], int]] = [
            ("sprites", games.circles, 10_000), ("levels", games.many_levels, 200),
            ("keyframes", games.many_keyframes, 10_000)]
        for name, make, count in makers:
            small, large = (make(self.home / f"{name}-{size}", size) for size in (count, 10 * count))
            times, memories = [], []
            for work in ("loadGame", "compileGame", "stepGame", "saveGame"):
                one, ten = self._medians(lambda: benchmark(work, small), lambda: benchmark(work, large))
                times.append(ten["ms"] / one["ms"])
                memories.append((heap_peak(work, large) - baseline) / (heap_peak(work, small) - baseline))
            # A tick of 100,000 sprites outgrows the processor's caches.
            step_goal = 20 if name == "sprites" else 12.5
            load, compiling, step, save = times
            yield (f"{10 * count:,} {name} against {count:,}: load, compile, step, save",
                   ", ".join(f"{ratio:.1f}x" for ratio in times) + f"; memory at most {max(memories):.1f}x", "",
                   "about 12x" + ("; step 20x" if name == "sprites" else ""),
                   max(load, compiling, save, *memories) <= 12.5 and step <= step_goal)

    def rewinding(self) -> Iterator[Row]:
        seek, trail = self._medians(lambda: benchmark("seekInTenMinutesOfBreakout"),
                                    lambda: benchmark("trailOfOneMinuteAfterAnEdit"))
        yield ("Time machine: a seek in ten minutes of `breakout`",
               f"{seek['ms']:.2f} ms, slowest {seek['slowest_cpu_ms']:.1f} ms", "", "50 ms",
               seek["slowest_cpu_ms"] < 50)
        yield "Its history", f"{seek['history_MB']:.1f} MB", "", "50 MB", seek["history_MB"] < 50
        yield "A minute's trail after an edit", f"{trail['ms']:.0f} ms", "", "100 ms", trail["ms"] < 100


def main() -> None:
    if sys.argv[1:2] == ["autopilot"]:
        return autopilot.main(sys.argv[2:])
    known = [name for name in vars(Bench) if not name.startswith("_")]
    parser = argparse.ArgumentParser(prog="./dev bench", description="Measures Brickloop beside its peers.",
                                     epilog="The autopilot is slow to measure: see ./dev bench autopilot --help.")
    parser.add_argument("parts", nargs="*", metavar="PART", help="any of: " + ", ".join(known))
    parser.add_argument("--rounds", type=int, default=5, help="how many runs each median is taken over")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(known):
        parser.error("there is no part " + ", ".join(sorted(unknown)))
    if arguments.rounds < 1:
        parser.error("--rounds must be at least 1")

    print(f"{os.cpu_count()} processors, load {os.getloadavg()[0]:.1f}, medians of {arguments.rounds} rounds\n")
    print("| Work | Brickloop | Beside |\n|---|---|---|", flush=True)
    misses = []
    with private_desktop() as home:
        bench = Bench(home, arguments.rounds)
        for part in dict.fromkeys(arguments.parts or known):
            for work, ours, beside, goal, is_met in getattr(bench, part)():
                print(f"| {work} | {ours} | {beside} |", flush=True)
                if not is_met:
                    misses.append(f"{work}: the goal is {goal}")
    if misses:
        print("\nShort of their goals:", *misses, sep="\n")


if __name__ == "__main__":
    main()
