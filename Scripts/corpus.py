"""Runs every shader under a folder on both back ends, reports what fails or disagrees, and draws contact sheets.

Usage: corpus.py PROGRAM FOLDER OUTPUT
"""

import itertools
import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageOps

SIZE = (256, 144)
TIME = 0.7
TOLERANCE, SHARE = 3, 0.99
COLUMNS, ROWS = 10, 12
PHOTOGRAPHS = Path("/usr/share/backgrounds/mate/nature")
ENTRIES = re.compile(r'\b(main|mainImage|transition|colorEffect|distortionEffect|layerEffect)\s*\(|"renderpass"')
SUFFIXES = {".glsl", ".frag", ".fs", ".fsh", ".json"}


@dataclass
class Outcome:
    shader: Path
    error: str = ""
    picture: Image.Image | None = None
    agreement: float = 1
    remarks: list[str] = field(default_factory=list)


def matching_share(first: Image.Image, second: Image.Image) -> float:
    """Colours count by their opacity."""
    pixels = [np.asarray(picture.convert("RGBa"), dtype=int) for picture in (first, second)]
    return float((abs(pixels[0] - pixels[1]).max(axis=2) <= TOLERANCE).mean())


def guesses(name: str) -> list[str]:
    """Values for a uniform that a shader does not declare, from the likeliest."""
    if "color" in name.lower():
        return ["#e8590c", "0.5"]
    return ["0.5,0.5", "0.5"] if "center" in name.lower() else ["5", "0.5,0.5", "#e8590c"]


class Corpus:
    def __init__(self, program: str, folder: Path, output: Path) -> None:
        self.program, self.folder, self.output = program, folder, output
        self.pictures = [output / "first.png", output / "second.png"]
        for name, path in zip(["FreshFlower", "Dune"], self.pictures, strict=True):
            picture = ImageOps.fit(Image.open(PHOTOGRAPHS / f"{name}.jpg"), SIZE)
            # A word shows at a glance whether a result is the right way up.
            ImageDraw.Draw(picture).text((8, 4), path.stem, font_size=40, stroke_width=2, stroke_fill="black")
            picture.save(path)

    def caustic(self, *arguments: str | Path) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run([self.program, *arguments], capture_output=True, check=False)

    def draw(self, shader: Path, backend: str, values: list[str]) -> Image.Image:
        options = ["--time", str(TIME), "--timeout", "60", "--backend", backend, "-o", "-", "--format", "rgba"]
        run = self.caustic("apply", self.pictures[0], *options, "-e", shader, "-I", self.folder, *values)
        if run.returncode != 0:
            raise RuntimeError(f"{backend}: {run.stderr.decode(errors='replace').strip()}")
        return Image.frombytes("RGBA", SIZE, run.stdout)

    def describe(self, shader: Path) -> tuple[list[str], list[dict[str, object]]]:
        """Options that let the shader compile, and its parameters."""
        first = self.caustic("effects", shader, "--json", "-I", self.folder)
        missing = re.findall(r"give the parameter '(\w+)' a value", first.stderr.decode(errors="replace"))
        for values in itertools.islice(itertools.product(*map(guesses, missing)), 30):
            options = [word for name, value in zip(missing, values, strict=True) for word in ("-p", f"{name}={value}")]
            run = self.caustic("effects", shader, "--json", "-I", self.folder, *options) if missing else first
            if run.returncode == 0:
                return options, json.loads(run.stdout)[0]["parameters"]
        raise RuntimeError(first.stderr.decode(errors="replace").strip())

    def run(self, shader: Path) -> Outcome:
        try:
            options, parameters = self.describe(shader)
            names = {parameter["name"] for parameter in parameters}
            options += [f"-p{p['name']}={self.pictures[1]}" for p in parameters if p["type"] == "image"]
            cpu, vulkan = (self.draw(shader, backend, options) for backend in ("cpu", "vulkan"))
            outcome = Outcome(shader, picture=cpu, agreement=matching_share(cpu, vulkan))
            if np.asarray(cpu.convert("RGBa")).std(axis=(0, 1)).max() < 1:
                outcome.remarks.append("is one colour")
            for progress, path in enumerate(
                self.pictures if "progress" in names and names & {"to", "endImage"} else []
            ):
                end = self.draw(shader, "cpu", [*options, "-p", f"progress={progress}"])
                if matching_share(end, Image.open(path).convert("RGBA")) < SHARE:
                    outcome.remarks.append(f"is not the {path.stem} picture at {progress}")
            return outcome
        except RuntimeError as error:
            return Outcome(shader, error=str(error).replace(f"{self.folder}/", "").splitlines()[0])

    def draw_sheets(self, outcomes: list[Outcome]) -> None:
        width, height = SIZE[0] * 3 // 4, SIZE[1] * 3 // 4
        for page, start in enumerate(range(0, len(outcomes), COLUMNS * ROWS)):
            shown = outcomes[start : start + COLUMNS * ROWS]
            sheet = Image.new("RGB", (COLUMNS * (width + 4), -(-len(shown) // COLUMNS) * (height + 16)), "#777")
            for index, outcome in enumerate(shown):
                x, y = index % COLUMNS * (width + 4), index // COLUMNS * (height + 16)
                if outcome.picture:
                    small = outcome.picture.resize((width, height))
                    sheet.paste(small, (x, y), small)
                colour = "red" if outcome.error else "yellow" if outcome.agreement < SHARE else "white"
                ImageDraw.Draw(sheet).text((x, y + height), outcome.shader.stem[:30], colour, font_size=12)
            sheet.save(self.output / f"sheet-{page + 1}.png")


def main() -> None:
    if len(sys.argv) != 4 or not Path(sys.argv[2]).is_dir():
        sys.exit(__doc__)
    folder, output = Path(sys.argv[2]).resolve(), Path(sys.argv[3])
    output.mkdir(parents=True, exist_ok=True)
    files = sorted(path for path in folder.rglob("*") if path.suffix.lower() in SUFFIXES and path.is_file())
    shaders = [path for path in files if ENTRIES.search(path.read_text(errors="replace"))]
    corpus = Corpus(sys.argv[1], folder, output)
    with ThreadPoolExecutor(3) as pool:
        outcomes = list(pool.map(corpus.run, shaders))

    for outcome in outcomes:
        name = outcome.shader.relative_to(folder)
        if outcome.error:
            print(f"fails: {name}: {outcome.error}")
        if outcome.agreement < SHARE:
            print(f"disagrees: {name}: on {1 - outcome.agreement:.1%} of its pixels")
        for remark in outcome.remarks:
            print(f"look: {name} {remark}")
    corpus.draw_sheets(outcomes)
    running = [outcome for outcome in outcomes if not outcome.error]
    agreeing = sum(outcome.agreement >= SHARE for outcome in running)
    print(f"{len(running)} of {len(outcomes)} run on both back ends, and {agreeing} of those agree. See {output}.")


if __name__ == "__main__":
    main()
