"""One frame at a time in a warm process, on each back end."""

import json
import os
import statistics
import subprocess
from pathlib import Path

from measure import CAUSTIC, PROGRAMS, ROOT, Command, milliseconds, photograph, print_table

SAMPLES: Command = ["water", "vignette", "blur", *sorted((ROOT / "Benchmarks/Shaders").glob("*.glsl"))]


def built_in() -> list[str]:
    return [effect["name"] for effect in json.loads(subprocess.check_output([CAUSTIC, "effects", "--json"]))]


def frame_seconds(backends: str, pictures: Command, effects: Command) -> dict[str, list[float]]:
    table = ROOT / "Examples/Effects/warm.cube"
    lines = subprocess.check_output([PROGRAMS / "frame-benchmark", backends, *pictures, table, *effects]).splitlines()
    return {line["effect"]: line["seconds"] for line in map(json.loads, lines)}


def beside_vulkan(title: str, effects: Command, worst: int | None = None) -> None:
    times = frame_seconds("fragment,cpu", [photograph(), photograph("Blinds")], effects)
    ratios = {name: vulkan / cpu for name, (vulkan, cpu) in times.items()}
    shown = sorted(ratios, key=ratios.__getitem__)[:worst] if worst else list(ratios)
    rows = [[Path(name).stem, *map(milliseconds, times[name]), f"{ratios[name]:.2f}"] for name in shown]
    rows.append([f"Geometric mean of {len(ratios)}", "", "", f"{statistics.geometric_mean(ratios.values()):.2f}"])
    print_table(title, ["Shader", "Vulkan", "CPU", "Ratio"], rows)


def frames() -> None:
    beside_vulkan("One frame", SAMPLES)


def library() -> None:
    beside_vulkan("The built-in effects", built_in(), worst=5)


def collection() -> None:
    """Each folder in the one that DIR names is a collection of other people's shaders."""
    folders = sorted(Path(os.environ["DIR"]).glob("*/")) if os.environ.get("DIR") else []
    for folder in folders:
        shaders = sorted(path for path in folder.rglob("*") if path.suffix in {".glsl", ".frag", ".fs", ".fsh"})
        beside_vulkan(folder.name, shaders, worst=5)


def gpu() -> None:
    subprocess.run([ROOT / "Benchmarks/gpu.sh", PROGRAMS], check=True)
