"""One frame at a time in a warm process, on each back end."""

import json
import os
import statistics
import subprocess
from pathlib import Path

from measure import BACKENDS, CAUSTIC, PROGRAMS, ROOT, Command, compare, milliseconds, photograph, print_table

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
    """It needs no program but Caustic's own."""
    subprocess.run([CAUSTIC, "apply", "--size=1920x1080", "-e", ROOT / "Examples/pool.glsl", "-opool.png"], check=True)
    subprocess.run([CAUSTIC, "devices", "--backend", "vulkan"], check=True)
    effects = built_in()
    times = frame_seconds("cpu,fragment,compute", ["pool.png"] * 2, [*effects, *SAMPLES[3:]])
    rows = [[Path(name).stem, *map(milliseconds, times[str(name)])] for name in SAMPLES]
    means = [statistics.geometric_mean(column) for column in zip(*(times[name] for name in effects), strict=True)]
    rows.append([f"Geometric mean of the {len(effects)} built in", *map(milliseconds, means)])
    print_table("One frame", ["Shader", "CPU", "Fragment", "Compute"], rows)

    raw = ["--duration=10", "--format=rgba", "-o", os.devnull]
    jobs: dict[str, Command] = {
        "Water, PNG to PNG": ["-e", "water", "-o", "wet.png"],
        "300 raw frames of water": ["-e", "water", *raw],
        "300 raw frames of march": ["-e", ROOT / "Benchmarks/Shaders/march.glsl", *raw],
    }
    rows = []
    for name, job in jobs.items():
        commands: list[Command] = [[CAUSTIC, "apply", "pool.png", *job, "--backend", backend] for backend in BACKENDS]
        rows.append([name, *(milliseconds(run.seconds) for run in compare(commands, rounds=3))])
    print_table("Whole processes", ["Job", "CPU", "Vulkan"], rows)
