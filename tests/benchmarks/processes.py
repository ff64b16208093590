"""Runs programs on a private X server, and measures them from outside."""

import os
import subprocess
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

Command = Sequence[str | Path]


@dataclass
class Run:
    output: str
    seconds: float
    #: Until it printed the line "shown", if it did.
    shown_seconds: float
    megabytes: float


@contextmanager
def running(command: Command) -> Iterator["subprocess.Popen[bytes]"]:
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        yield process
    finally:
        process.kill()
        process.wait()


@contextmanager
def private_desktop() -> Iterator[Path]:
    """Gives programs an X server and a home of their own, so that they meet none of the user's settings."""
    with tempfile.TemporaryDirectory(prefix="brickloop-bench-") as home:
        server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        try:
            assert server.stdout
            os.environ.update(DISPLAY=":" + server.stdout.readline().strip(), HOME=home, XDG_RUNTIME_DIR=home,
                              QT_QPA_PLATFORM="xcb", DBUS_SESSION_BUS_ADDRESS="disabled:")
            for name in ("WAYLAND_DISPLAY", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"):
                os.environ.pop(name, None)
            yield Path(home)
        finally:
            server.terminate()
            server.wait()


def run(command: Command) -> Run:
    """Runs to the end, under GNU time: a direct child would inherit this process's peak memory."""
    with tempfile.NamedTemporaryFile("r") as memory, tempfile.TemporaryFile("w+") as errors:
        start = time.perf_counter()
        with subprocess.Popen(["time", "-f", "%M", "-o", memory.name, *command],
                              stdout=subprocess.PIPE, stderr=errors, text=True) as process:
            assert process.stdout
            output, shown = "", start
            for line in process.stdout:
                output += line
                shown = time.perf_counter() if line == "shown\n" else shown
        end = time.perf_counter()
        if process.returncode != 0:
            errors.seek(0)
            raise RuntimeError(f"{command[0]} failed: {errors.read()}")
        return Run(output, end - start, shown - start, int(memory.read()) * 1024 / 1e6)


def cpu_seconds(process: "subprocess.Popen[bytes]") -> float:
    if process.poll() is not None:
        raise RuntimeError(f"{process.args!r} ended by itself")
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(process: "subprocess.Popen[bytes]") -> float:
    return int(Path(f"/proc/{process.pid}/status").read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6


def wait_until_idle(process: "subprocess.Popen[bytes]") -> float:
    """Returns the seconds from now until a pause of a quarter of a second in its work begins."""
    start = last_busy = time.perf_counter()
    used = 0.0
    while used == 0 or time.perf_counter() - last_busy < 0.25:
        if time.perf_counter() - start > 120:
            raise RuntimeError(f"{process.args!r} never came to rest")
        time.sleep(0.005)
        if (now := cpu_seconds(process)) > used:
            used, last_busy = now, time.perf_counter()
    return last_busy - start


def idle_percent(process: "subprocess.Popen[bytes]", seconds: float = 5) -> float:
    """The percentage of one core that the process uses once it has settled."""
    wait_until_idle(process)
    time.sleep(1)
    before = cpu_seconds(process)
    time.sleep(seconds)
    return (cpu_seconds(process) - before) / seconds * 100
