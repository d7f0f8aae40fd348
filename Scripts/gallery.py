"""Draws every built-in effect, and writes the gallery page with their parameters.

Usage: gallery.py PROGRAM DOCS
"""

import itertools
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

EXAMPLES = Path(__file__).resolve().parent.parent / "Examples/Effects"
CATEGORIES = ["Distortion", "Blur and light", "Colour", "Texture", "Generator", "Transition"]
# These work on the outline of what is opaque.
SHOWN_ON_STICKER = {"glow", "shadow", "shimmer"}
# These change nothing by default.
SHOWN_WITH = {"levels": ["black=0.08", "white=0.92"], "whitebalance": ["temperature=8500"]}
INTRODUCTION = """# The built-in effects

`make gallery` writes this page. Each picture is at 2.1 s, with the default parameters unless it says otherwise. Ranges
are suggestions, and lengths are in output pixels. Each effect is one file in `Shaders`, with
[a header](shaders.md#the-header).

![The picture that the effects start from](pictures/effects/original.webp)
"""

Description = dict[str, Any]


def text(value: object) -> str:
    if isinstance(value, list):
        return ",".join(map(text, value))
    return f"{value:.4g}" if isinstance(value, float) else json.dumps(value).strip('"')


def row(parameter: Description) -> str:
    default = "required" if parameter["required"] else text(parameter["default"])
    bounds = " to ".join(text(parameter[end]) for end in ("min", "max") if end in parameter)
    return f"| `{parameter['name']}` | {parameter['type']} | {default} | {bounds} | {parameter['description']} |"


def section(effect: Description) -> str:
    name = effect["name"]
    heading = ["| Parameter | Type | Default | Range | Meaning |", "| --- | --- | --- | --- | --- |"]
    table = "\n".join(heading + [row(parameter) for parameter in effect["parameters"]])
    shown = f" Shown with `{' '.join(f'-p {value}' for value in SHOWN_WITH[name])}`." if name in SHOWN_WITH else ""
    return f"### {name}\n\n{effect['description']}{shown}\n\n![{name}](pictures/effects/{name}.webp)\n\n{table}\n"


def draw(program: str, effects: list[Description], pictures: Path, scratch: Path) -> None:
    def run(*arguments: str | Path) -> None:
        subprocess.run([program, *arguments], check=True)

    for view in ("Day", "Night", "Sticker"):
        run("render", EXAMPLES / "Landscape.swift", "--view", view, "-o", scratch / f"{view}.png")
    run("apply", scratch / "Day.png", "-o", pictures / "original.webp")
    files = {"image": scratch / "Night.png", "lut": EXAMPLES / "warm.cube"}
    for effect in effects:
        name = effect["name"]
        source = scratch / ("Sticker.png" if name in SHOWN_ON_STICKER else "Day.png")
        required = [f"-p{each['name']}={files[each['type']]}" for each in effect["parameters"] if each["required"]]
        chosen = [f"-p{value}" for value in SHOWN_WITH.get(name, [])]
        options = ["--time", "2.1", "--background", "#5b6575", "--backend", "cpu"]
        run("apply", source, "-o", pictures / f"{name}.webp", *options, "-e", name, *required, *chosen)


def main() -> None:
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    program, docs = sys.argv[1], Path(sys.argv[2])
    effects: list[Description] = json.loads(subprocess.check_output([program, "effects", "--json"]))
    effects.sort(key=lambda effect: CATEGORIES.index(effect["category"]))
    (docs / "pictures/effects").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        draw(program, effects, docs / "pictures/effects", Path(scratch))
    parts = [INTRODUCTION]
    for category, members in itertools.groupby(effects, lambda effect: effect["category"]):
        parts += [f"## {category}\n", *map(section, members)]
    (docs / "effects.md").write_text("\n".join(parts))


if __name__ == "__main__":
    main()
