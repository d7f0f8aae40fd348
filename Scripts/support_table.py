"""Writes the manual's table of what works compiled and in scenes."""

import re
from collections import defaultdict
from pathlib import Path
from urllib.parse import unquote, urlparse

from symbol_graph import ROOT, Graph

HEADING = """\
# What of SwiftUI works

`Scripts/scene_interface.py` generates this table. Names that start with a dot are modifiers. [Views](views.md),
[screens](screens.md) and [charts](charts.md) say where they differ from Apple's.
[The reference](scene-reference.md) has every declaration. Anything else is an error that names it.

| Area | Compiled and in scenes | Only compiled | Only in scenes |
| --- | --- | --- | --- |
"""
# By the first folder under Sources that a path has.
AREAS = {
    "CausticViews/Core": "Core",
    "CausticViews/Layout": "Layout",
    "CausticViews/Scrolling": "Scrolling",
    "CausticViews/State": "State",
    "CausticViews/Environment": "Environment and preferences",
    "CausticViews/Text": "Text",
    "CausticViews/Pictures": "Pictures",
    "CausticViews/Symbols": "Symbols",
    "CausticViews/Shapes": "Shapes",
    "CausticDrawing": "Shapes",
    "CausticViews/Styles": "Styles",
    "CausticViews/Effects": "Effects",
    "CausticViews/Canvas": "Canvas",
    "CausticViews/Animation": "Animation",
    "CausticViews/Input": "Taps, gestures and accessibility",
    "CausticControls/Lists": "Lists",
    "CausticControls/Navigation": "Navigation",
    "CausticControls/Presentation": "Presentation",
    "CausticControls/Inert": "Accepted, with no effect",
    "CausticControls": "Controls",
    "Charts": "Charts",
}
PRELUDE_AREAS = {
    "Wrappers.prelude": "State",
    "Concurrency.prelude": "Tasks and timers",
    "Paths.prelude": "Shapes",
    "Xcode.prelude": "From Xcode",
    "Frameworks.prelude": "From Xcode",
}
MODIFIED = {"View", "Shape", "ChartContent"}
TYPE = re.compile(r"^(?:@\w+ |final )*(?:struct|enum|class|protocol|typealias) ([A-Z]\w*)", re.MULTILINE)


def declared_names(text: str) -> set[str]:
    """The types and the modifiers of an interface or a prelude."""
    names = set(TYPE.findall(text))
    owner = ""
    for line in text.splitlines():
        if line[:1].strip():
            heading = re.match(r"extension (\w+)", line)
            owner = heading[1] if heading else ""
        if owner in MODIFIED and (function := re.search(r"\bfunc ([a-z]\w*)", line)):
            names.add(f".{function[1]}")
    return names


def compiled_names(graphs: list[Graph]) -> dict[str, set[str]]:
    """By area."""
    found: dict[str, set[str]] = defaultdict(set)
    for symbol in (symbol for graph in graphs for symbol in graph["symbols"] if "location" in symbol):
        source = Path(unquote(urlparse(symbol["location"]["uri"]).path)).resolve().relative_to(ROOT / "Sources")
        area = next((area for folder, area in AREAS.items() if source.is_relative_to(folder)), None)
        path = symbol["pathComponents"]
        if area and len(path) == 1 and symbol["kind"]["identifier"] not in ("swift.func", "swift.func.op", "swift.var"):
            found[area].add(path[0])
        elif (
            area
            and len(path) == 2
            and path[0] in MODIFIED
            and symbol["kind"]["identifier"] == "swift.method"
            and path[1] != "path(in:)"
        ):
            found[area].add("." + path[1].partition("(")[0])
    return found


def table(graphs: list[Graph], declarations: dict[str, str]) -> str:
    """`declarations` has the text of each interface and prelude, by its name."""
    compiled = compiled_names(graphs)
    in_scenes = declared_names("\n".join(declarations.values()))
    scenes_only: dict[str, set[str]] = defaultdict(set)
    for name, area in PRELUDE_AREAS.items():
        scenes_only[area] |= declared_names(declarations[name]).difference(*compiled.values())

    def cell(names: set[str]) -> str:
        return ", ".join(f"`{name}`" for name in sorted(names, key=lambda name: (name[0] == ".", name)))

    areas = dict.fromkeys([*AREAS.values(), *PRELUDE_AREAS.values()])
    rows = [
        [area, cell(compiled[area] & in_scenes), cell(compiled[area] - in_scenes), cell(scenes_only[area])]
        for area in areas
    ]
    return HEADING + "".join(f"| {' | '.join(row)} |\n" for row in rows)
