"""Shading alone, on the CPU back end and on lavapipe."""

import json
import os
import statistics
import subprocess
from pathlib import Path

from measure import CAUSTIC, PROGRAMS, ROOT, Command, milliseconds, photograph, print_table, run_once

SAMPLES: Command = sorted((ROOT / "Benchmarks/Shaders").glob("*.glsl"))
# Prefixes of a command: for the system's Vulkan driver, and for conda-forge's newest lavapipe.
DRIVERS: list[Command] = [[], ["env", f"VK_DRIVER_FILES={os.environ.get('LAVAPIPE')}"]]


def built_in() -> list[str]:
    return [effect["name"] for effect in json.loads(subprocess.check_output([CAUSTIC, "effects", "--json"]))]


def frame_seconds(driver: Command, effects: Command) -> dict[str, list[float]]:
    inputs = [photograph(), photograph("Blinds"), ROOT / "Examples/Effects/warm.cube"]
    output = subprocess.check_output(
        [*driver, PROGRAMS / "frame-benchmark", "fragment,interpreter,cpu", *inputs, *effects]
    )
    return {line["effect"]: line["seconds"] for line in map(json.loads, output.splitlines())}


def print_ratios(title: str, columns: list[str], times: dict[str, list[float]], worst: int | None) -> None:
    """The ratio is that of the first column to the last."""
    ratios = {name: seconds[0] / seconds[-1] for name, seconds in times.items()}
    shown = sorted(ratios, key=ratios.__getitem__)[:worst] if worst else list(ratios)
    rows = [[Path(name).stem, *map(milliseconds, times[name]), f"{ratios[name]:.2f}"] for name in shown]
    mean = statistics.geometric_mean(ratios.values())
    rows.append([f"Geometric mean of {len(ratios)}", *[""] * len(columns), f"{mean:.2f}"])
    print_table(title, ["Shader", *columns, "Ratio"], rows)


def beside_vulkan(title: str, effects: Command, worst: int | None = None) -> None:
    runs = [frame_seconds(driver, effects) for driver in DRIVERS]
    times = {name: min(run[name] for run in runs if name in run) for name in runs[0]}
    print_ratios(title, ["lavapipe", "Interpreted", "Compiled"], times, worst)


def collections() -> dict[str, list[Path]]:
    """Each folder in the one that DIR names is a collection of other people's shaders."""
    folders = sorted(Path(os.environ["DIR"]).glob("*/")) if os.environ.get("DIR") else []
    suffixes = {".glsl", ".frag", ".fs", ".fsh"}
    return {folder.name: sorted(path for path in folder.rglob("*") if path.suffix in suffixes) for folder in folders}


def frames() -> None:
    beside_vulkan("One frame", SAMPLES)


def library() -> None:
    beside_vulkan("The built-in effects", built_in(), worst=5)


def collection() -> None:
    for name, shaders in collections().items():
        beside_vulkan(name, shaders, worst=5)


def animation_seconds(shader: Path) -> list[float]:
    def seconds(prefix: Command, backend: str, frames: int) -> float:
        output = ["--size=960x540", "--fps=30", f"--duration={frames / 30}", "--format=rgba", "-o", "/dev/null"]
        return run_once([*prefix, CAUSTIC, "apply", "-e", shader, "--backend", backend, *output]).seconds

    # A first frame fills each one's cache, and a few more find the faster driver.
    seconds(["env", "CAUSTIC_JIT=always"], "cpu", frames=1)
    for driver in DRIVERS:
        seconds(driver, "vulkan", frames=1)
    faster = min(DRIVERS, key=lambda driver: seconds(driver, "vulkan", frames=6))
    return [seconds(faster, "vulkan", frames=60), seconds([], "cpu", frames=60)]


def animations() -> None:
    for name, shaders in collections().items():
        times = {str(shader): animation_seconds(shader) for shader in shaders}
        print_ratios(f"{name}, 60 frames", ["lavapipe", "CPU"], times, worst=5)


def gpu() -> None:
    subprocess.run([ROOT / "Benchmarks/gpu.sh", PROGRAMS], check=True)
