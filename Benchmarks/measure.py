"""What the benchmarks share: photographs, timing whole processes, and printing tables."""

import os
import shutil
import statistics
import subprocess
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ROOT / ".build/release"
CAUSTIC = PROGRAMS / "caustic"
# Runs a script that needs the peers' Python packages.
PEERS: list[str | Path] = [ROOT / ".build/peers/bin/python", "-B"]
PHOTOGRAPHS = Path("/usr/share/backgrounds/mate/nature")
BACKENDS = ["cpu", "vulkan"]
FULL_HD = (1920, 1080)
FFMPEG = ["ffmpeg", "-v", "error", "-y"]
VULKAN = ["-init_hw_device", "vulkan"]

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Usage:
    seconds: float
    megabytes: float


def photograph(name: str = "Dune", size: tuple[int, int] = FULL_HD) -> Path:
    geometry = "{}x{}".format(*size)
    path = Path(f"{name}-{geometry}.png")
    if not path.exists():
        fit = ["-resize", f"{geometry}^", "-gravity", "center", "-extent", geometry]
        subprocess.run(["convert", PHOTOGRAPHS / f"{name}.jpg", *fit, "-strip", f"PNG24:{path}"], check=True)
    return path


def libplacebo_water() -> str:
    """The filters with which ffmpeg runs water on Vulkan."""
    shutil.copy(ROOT / "Benchmarks/water.hook", "water.hook")
    return "format=rgba,hwupload,libplacebo=custom_shader_path=water.hook:format=rgba,hwdownload,format=rgba"


def run_once(command: Command) -> Usage:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    _, status, resources = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Usage(seconds, resources.ru_maxrss * 1024 / 1e6)


def compare(commands: Sequence[Command], rounds: int, before_each: Callable[[], None] = lambda: None) -> list[Usage]:
    """Median time and peak memory of each command. They take turns, so that a busy spell slows them all."""
    results: list[list[Usage]] = [[] for _ in commands]
    for command in commands:
        run_once(command)
    for _ in range(rounds):
        for runs, command in zip(results, commands, strict=True):
            before_each()
            runs.append(run_once(command))
    return [Usage(statistics.median(r.seconds for r in runs), max(r.megabytes for r in runs)) for runs in results]


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1000:,.{1 if seconds < 0.1 else 0}f} ms"


def print_table(title: str, heading: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    print(f"\n## {title}\n")
    for row in [heading, ["---"] * len(heading), *rows]:
        print("| " + " | ".join(row) + " |", flush=True)
