"""Still pictures as whole processes, beside ffmpeg and libvips."""

import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

from measure import (
    BACKENDS,
    CAUSTIC,
    FFMPEG,
    FULL_HD,
    PEERS,
    PHOTOGRAPHS,
    ROOT,
    VULKAN,
    Command,
    compare,
    libplacebo_water,
    milliseconds,
    photograph,
    print_table,
)

TEN_TIMES = (6072, 3415)
TWELVE_MEGAPIXELS = (4032, 3024)


def caustic(source: Path, backend: str, *effect: str) -> Command:
    return [CAUSTIC, "apply", source, "-o", f"{backend}.png", "--backend", backend, "-e", *effect]


def libplacebo(source: Path) -> Command:
    return [*FFMPEG, *VULKAN, "-i", source, "-vf", libplacebo_water(), "ffmpeg.png"]


def size_beside_libpng(path: str) -> float:
    """pnmtopng leaves filters and compression to libpng's defaults."""
    pixels = subprocess.check_output(["pngtopnm", path])
    return os.path.getsize(path) / len(subprocess.check_output(["pnmtopng", "-force"], input=pixels))


def peak_signal_to_noise(first: str, second: str) -> float:
    command = ["compare", "-alpha", "off", "-metric", "PSNR", first, second, "null:"]
    return float(subprocess.run(command, capture_output=True, text=True, check=False).stderr)


def empty_cache() -> None:
    shutil.rmtree(Path(os.environ["XDG_CACHE_HOME"]) / "caustic", ignore_errors=True)


def still() -> None:
    rows = []
    for name in ["Dune", "Blinds", "FreshFlower"]:
        ours = [caustic(photograph(name), backend, "water") for backend in BACKENDS]
        peer, *warm = compare([libplacebo(photograph(name)), *ours], rounds=21)
        cold = compare(ours, rounds=3, before_each=empty_cache)
        for backend, warm_run, cold_run in zip(BACKENDS, warm, cold, strict=True):
            if peak_signal_to_noise(f"{backend}.png", "ffmpeg.png") < 40:
                sys.exit(f"{backend} and ffmpeg drew different pictures")
            times = [milliseconds(run.seconds) for run in (peer, warm_run)]
            ratio, size = peer.seconds / warm_run.seconds, size_beside_libpng(f"{backend}.png")
            rows.append([name, backend, *times, f"{ratio:.1f}", milliseconds(cold_run.seconds), f"{size:.2f}"])
    heading = ["Photograph", "Back end", "ffmpeg", "Caustic", "Ratio", "Cold cache", "File beside libpng's"]
    print_table("Water, PNG to PNG", heading, rows)


def first() -> None:
    """A constant differs in each run, so that no cache, the driver's included, has seen the shader."""
    rows = []
    for name in ["grade", "clouds", "march"]:
        source = (ROOT / f"Benchmarks/Shaders/{name}.glsl").read_text()

        def edit(source: str = source) -> None:
            body, _, _ = source.rpartition("}")
            Path("new.glsl").write_text(f"{body} gl_FragColor *= {1 - random.random() / 10}; }}")

        edit()
        runs = compare([caustic(photograph(size=(640, 360)), backend, "new.glsl") for backend in BACKENDS], 7, edit)
        rows.append([name, *(milliseconds(run.seconds) for run in runs)])
    print_table("From new source to a 640×360 PNG", ["Shader", *BACKENDS], rows)


def scale() -> None:
    rows = []
    for backend in BACKENDS:
        for effects in (["water"], ["water", "-e", "blur", "-e", "vignette"]):
            commands = [caustic(photograph(size=size), backend, *effects) for size in (FULL_HD, TEN_TIMES)]
            small, large = compare(commands, rounds=3)
            growth = f"{large.seconds / small.seconds:.1f}"
            memory = [f"{run.megabytes:.0f} MB" for run in (small, large)]
            rows.append([", ".join(effects[::2]), backend, milliseconds(large.seconds), growth, *memory])
    heading = ["Effects", "Back end", "Time", "Times 1080p's", "Peak at 1080p", "Peak"]
    print_table("Ten times the pixels", heading, rows)


def blur() -> None:
    radii = [1, 3, 10, 30, 100, 300]
    rows = []
    for backend in BACKENDS:
        runs = compare([caustic(photograph(), backend, "blur", "-p", f"radius={r}") for r in radii], rounds=3)
        rows.append([backend, *(milliseconds(run.seconds) for run in runs)])
    print_table("Blur by radius, PNG to PNG", ["Back end", *map(str, radii)], rows)


def folder() -> None:
    photographs = sorted(PHOTOGRAPHS.glob("*.jpg"))
    files = [Path(f"{number:03}.jpg") for number in range(200)]
    for number, file in enumerate(files):
        file.symlink_to(photographs[number % len(photographs)])
    rows = []
    for width in (1200, 800, 400, 160):
        peer: Command = [*PEERS, ROOT / "Benchmarks/vips_folder.py", str(width)]
        options = ["--size", f"{width}x", "--backend", "cpu", "-e", "sharpen", "-p", "radius=1"]
        ours: Command = [CAUSTIC, "apply", *files, "-o", "ours/", *options]
        *theirs, run = compare([[*peer, way, *files] for way in ("sharpen", "mask")] + [ours], rounds=3)
        agreement = min(peak_signal_to_noise(f"ours/{file}", f"mask/{file}") for file in files[: len(photographs)])
        times = [milliseconds(usage.seconds) for usage in (*theirs, run)]
        ratio = min(usage.seconds for usage in theirs) / run.seconds
        rows.append([str(width), *times, f"{ratio:.2f}", f"{agreement:.0f} dB"])
    heading = ["Width", "libvips, `sharpen`", "libvips, the same mask", "Caustic", "Ratio to the faster", "Least PSNR"]
    print_table("200 JPEG photographs, resized and sharpened", heading, rows)


def phone() -> None:
    source = photograph(size=TWELVE_MEGAPIXELS)
    rows = []
    for name in ("in.heic", "in.avif", "in.jxl", "in.tif"):
        subprocess.run(["vips", "copy", source, name], check=True)
        peer: Command = ["vips", "thumbnail", name, "vips.jpg[Q=85]", "1200"]
        theirs, ours = compare([peer, [CAUSTIC, "apply", name, "-o", "ours.jpg", "--size", "1200x"]], rounds=7)
        times = [milliseconds(run.seconds) for run in (theirs, ours)]
        agreement = f"{peak_signal_to_noise('vips.jpg', 'ours.jpg'):.0f} dB"
        rows.append([Path(name).suffix[1:], *times, f"{theirs.seconds / ours.seconds:.2f}", agreement])
    print_table("12 megapixels to a 1200-pixel JPEG", ["Format", "libvips", "Caustic", "Ratio", "PSNR"], rows)


def huge() -> None:
    enlarge = ["vips", "thumbnail", str(PHOTOGRAPHS / "Dune.jpg"), "huge.jpg[Q=90]", "12000", "--height", "8000"]
    subprocess.run([*enlarge, "--crop", "centre"], check=True)
    Path("sepia.mat").write_text("3 3\n0.393 0.769 0.189\n0.349 0.686 0.168\n0.272 0.534 0.131\n")
    commands: dict[str, Command] = {"libvips, sepia": ["vips", "recomb", "huge.jpg", "vips.jpg[Q=85]", "sepia.mat"]}
    for effect in ("sepia", "sharpen", "blur", "water", "swirl"):
        commands[f"Caustic, {effect}"] = [CAUSTIC, "apply", "huge.jpg", "-o", "ours.jpg", "--backend=cpu", "-e", effect]
    runs = compare(list(commands.values()), rounds=3)
    rows = [
        [name, milliseconds(run.seconds), f"{run.megabytes:.0f} MB"] for name, run in zip(commands, runs, strict=True)
    ]
    print_table("96 megapixels, JPEG to JPEG", ["Program", "Time", "Peak"], rows)
