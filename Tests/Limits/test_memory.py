"""A still needs room for at most two pictures at 16 bits, whatever its source and however many effects it has."""

import os
import subprocess

import pytest
from service import CAUSTIC

SIDE = 4096
TWO_PICTURES = 2 * SIDE * SIDE * 8
# For the program itself, and less than an input at 8 bits.
REST = 48 << 20


@pytest.mark.parametrize("effect", ["water", "vignette"])
@pytest.mark.parametrize(
    "source", ["apply in.png", "apply in.jpg", "apply in.png --overlay dot.swift", "render red.swift"]
)
def test_an_input_is_let_go_after_the_first_effect(source, effect, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    (tmp_path / "dot.swift").write_text("Circle().frame(width: 8)")
    (tmp_path / "red.swift").write_text(f"Color.red.frame(width: {SIDE}, height: {SIDE})")
    for name in ("in.png", "in.jpg"):
        subprocess.run([CAUSTIC, "render", "red.swift", "-o", name], cwd=tmp_path, check=True)
    # With the shader in the cache, the compiler's memory is not counted.
    subprocess.run([CAUSTIC, "apply", "--size=8x8", "-e", effect, "-o", "warm.png"], cwd=tmp_path, check=True)

    command = [CAUSTIC, *source.split(), *["-e", effect] * 3, "-o", "out.jpg", "--backend", "cpu"]
    _, status, usage = os.wait4(subprocess.Popen(command, cwd=tmp_path).pid, 0)

    assert status == 0
    assert usage.ru_maxrss << 10 < TWO_PICTURES + REST


@pytest.mark.parametrize("options", ["-e sepia", "-e sharpen -e vignette", "--size 9000x", "--crop 9,9,11000x7000"])
@pytest.mark.parametrize("ending", ["jpg", "png"])
def test_a_huge_picture_is_never_whole_in_memory(ending, options, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    make = [CAUSTIC, "apply", "--size=12000x8000", "-e", "meshgradient", "-o", f"in.{ending}", "--backend", "cpu"]
    subprocess.run(make, cwd=tmp_path, check=True)

    # Strips grow with the number of cores.
    command = ["taskset", "--cpu-list", "0-1", CAUSTIC, "apply", f"in.{ending}", "-o", f"out.{ending}"]
    _, status, usage = os.wait4(subprocess.Popen([*command, *options.split(), "--backend=cpu"], cwd=tmp_path).pid, 0)

    assert status == 0
    assert usage.ru_maxrss < 150_000
