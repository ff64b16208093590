"""Measures the autopilot through `brickloop solve`, and prints a table. `./dev bench autopilot` runs this."""

import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

from level_sets import ROOT, Level, LevelSets

# The levels, the result, the seconds, the requirement, the aim, and whether the requirement is met.
Row = tuple[str, str, str, str, str, bool]


@dataclass
class Attempt:
    #: One level of what `solve --json` prints.
    answer: dict[str, Any]
    #: Of the whole command.
    seconds: float
    #: Whether `run --input` wins with the answer's runs.
    is_won: bool


def times(attempts: Sequence[Attempt]) -> str:
    seconds = [attempt.seconds for attempt in attempts if attempt.is_won]
    return f"{median(seconds):.1f} s; {max(seconds):.1f} s" if seconds else ""


class Bench:
    """Each public method measures one row of the table."""

    def __init__(self, sets: LevelSets, options: argparse.Namespace) -> None:
        self.sets = sets
        self.options = options
        self.tried = 0
        self.wrong = 0

    def _wins(self, level: Level, answer: dict[str, Any]) -> bool:
        with tempfile.NamedTemporaryFile("w", suffix=".json") as runs:
            json.dump(answer["runs"], runs)
            runs.flush()
            played = subprocess.run([self.sets.program, "run", level.game, "--level", str(level.number), "--json",
                                     f"--seed={answer['seed']}", "--input", runs.name], stdout=subprocess.PIPE)
        if played.returncode != 0:
            return False
        end = json.loads(played.stdout)
        return bool(end["outcome"] == "won" or end["level"] != level.number)

    def _solve(self, level: Level, seconds: float, can_be_won: bool | None, *more: str) -> Attempt:
        start = time.perf_counter()
        solved = subprocess.run([self.sets.program, "solve", level.game, "--level", str(level.number), "--json",
                                 "--seconds", str(self.options.seconds or seconds), f"--seed={self.options.seed}",
                                 *more], capture_output=True, text=True)
        taken = time.perf_counter() - start
        if solved.returncode not in (0, 1) or not solved.stdout:
            raise RuntimeError(f"solve failed on {level} with status {solved.returncode}: {solved.stderr}")
        [answer] = json.loads(solved.stdout)["levels"]
        verdict = answer["verdict"]
        attempt = Attempt(answer, taken, verdict == "won" and self._wins(level, answer))
        is_wrong = ((verdict == "won" and (can_be_won is False or not attempt.is_won))
                    or (verdict == "impossible" and can_be_won is True))
        self.tried += 1
        self.wrong += is_wrong
        if self.options.verbose or is_wrong:
            print(f"{level.game.name} {level.number} “{level.name}”: {verdict}{', WRONGLY' if is_wrong else ''}, "
                  f"{taken:.1f} s, {answer['work']:,} ticks", file=sys.stderr, flush=True)
        return attempt

    def _solve_all(self, levels: list[Level], seconds: float, can_be_won: bool | None = True) -> list[Attempt]:
        return [self._solve(level, seconds, can_be_won) for level in levels[::self.options.every]]

    def _examples(self, names: list[str], seconds: float, aim: float) -> Iterator[Row]:
        for name in names:
            attempts = self._solve_all(self.sets.examples(name), seconds)
            won = sum(attempt.is_won for attempt in attempts)
            yield (f"`{name}`", f"{won} of {len(attempts)} won", times(attempts), f"all, {seconds} s each", f"{aim} s",
                   won == len(attempts))

    def _set(self, title: str, levels: list[Level], seconds: float, must: int, aim: int,
             can_be_won: bool | None = True) -> Row:
        attempts = self._solve_all(levels, seconds, can_be_won)
        won = sum(attempt.is_won for attempt in attempts)
        impossible = sum(attempt.answer["verdict"] == "impossible" for attempt in attempts)
        must, aim = (math.ceil(count * len(attempts) / len(levels)) for count in (must, aim))
        return (f"{title}, {self.options.seconds or seconds:g} s each",
                f"{won} of {len(attempts)} won" + (f", {impossible} impossible" if impossible else ""),
                times(attempts), str(must), str(aim), won >= must)

    def action(self) -> Iterator[Row]:
        yield from self._examples(["breakout", "clown", "platformer", "maze", "asteroids"], 20, 2)

    def planning(self) -> Iterator[Row]:
        yield from self._examples(["invaders", "blocks", "crates", "tanks"], 120, 20)

    def lbreakout(self) -> Iterator[Row]:
        if corpus := os.environ.get("BRICKLOOP_CORPUS"):
            # Nobody has shown that all of these can be won, so "impossible" is counted, but not as wrong.
            yield self._set("LBreakout levels", self.sets.lbreakout(Path(corpus)), 10, 160, 190, None)
        else:
            yield "LBreakout levels", "not tried: BRICKLOOP_CORPUS is not set", "", "80%", "95%", False

    def microban(self) -> Iterator[Row]:
        yield self._set("Microban I", self.sets.microban(), 20, 80, 120)

    def platform(self) -> Iterator[Row]:
        yield self._set("Generated platform levels", self.sets.platform(), 10, 95, 100)

    def unwinnable(self) -> Iterator[Row]:
        verdicts = [attempt.answer["verdict"] for attempt in self._solve_all(self.sets.unwinnable(), 5, False)]
        yield (f"Levels that cannot be won, {self.options.seconds or 5:g} s each",
               f"{verdicts.count('won')} of {len(verdicts)} won, {verdicts.count('impossible')} impossible", "",
               "none won", "", "won" not in verdicts)

    def ladders(self) -> Iterator[Row]:
        for title, levels in (("Wider gaps", self.sets.wider_gaps()), ("Faster balls", self.sets.faster_balls())):
            estimates = [self._solve(level, 20, True, "--difficulty").answer.get("difficulty", {})
                         for level in levels]
            if not all(each and each["plays"] for each in estimates):
                yield title, "a level got no estimate", "", "in order", "", False
                continue
            shares = [each["wins"] / each["plays"] for each in estimates]
            # With spare lives, the easy levels all have the same share of wins, so failures order them.
            costs = [each["failures"] / each["wins"] if each["wins"] else math.inf for each in estimates]
            listed = ", ".join(f"{level.name}: {share:.0%} ({cost:.2f})"
                               for level, share, cost in zip(levels, shares, costs))
            yield (f"{title}: the share of wins (failures for each win)", listed, "", "in order", "",
                   costs == sorted(costs) and shares[0] > shares[-1])


def main(arguments: Sequence[str]) -> None:
    known = [name for name in vars(Bench) if not name.startswith("_")]
    parser = argparse.ArgumentParser(prog="./dev bench autopilot", description="Measures the autopilot.")
    parser.add_argument("rows", nargs="*", metavar="ROW", help="any of: " + ", ".join(known))
    parser.add_argument("--every", type=int, default=1, metavar="N", help="tries only every Nth level")
    parser.add_argument("--seconds", type=float, help="for each level, instead of the row's own limit")
    parser.add_argument("--seed", type=int, default=1, help="of the searches; the levels stay the same")
    parser.add_argument("--games", type=Path, metavar="DIR", help="keeps the games there, and uses those it finds")
    parser.add_argument("--program", type=Path, default=ROOT / "build" / "bin" / "brickloop", help="the one to measure")
    parser.add_argument("--verbose", action="store_true", help="prints a line for each level on standard error")
    options = parser.parse_args(arguments)
    if unknown := set(options.rows) - set(known):
        parser.error("there is no row " + ", ".join(sorted(unknown)))
    if options.every < 1 or (options.seconds is not None and options.seconds <= 0):
        parser.error("--every and --seconds must be above 0")

    def show(row: Row) -> None:
        print("| " + " | ".join([*row[:-1], "yes" if row[-1] else "**no**"]) + " |", flush=True)

    limit = f", {options.seconds:g} s for each level" if options.seconds else ""
    print(f"{os.cpu_count()} processors, load {os.getloadavg()[0]:.1f}, seed {options.seed}{limit}\n")
    print("| Levels | Result | A win takes: median; worst | Must | Aim | Met |\n|---|---|---|---|---|---|", flush=True)
    with tempfile.TemporaryDirectory(prefix="brickloop-bench-") as home:
        bench = Bench(LevelSets(options.program, options.games or Path(home)), options)
        for name in dict.fromkeys(options.rows or known):
            for row in getattr(bench, name)():
                show(row)
    show(("Wrong verdicts, and wins that do not replay", f"{bench.wrong} of {bench.tried}", "", "0", "",
          bench.wrong == 0))


if __name__ == "__main__":
    main(sys.argv[1:])
