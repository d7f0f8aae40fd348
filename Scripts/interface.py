"""Holds the public Swift API to what Tests/Releases/api.txt records, and compiles the examples as a user's code.

Usage: interface.py [--record]

It reads the modules of a debug build. Recording refuses a change that could break a user's program.
"""

import subprocess
import sys
from collections.abc import Iterator

from symbol_graph import ROOT, Graph, declaration, graphs, search_paths

BASELINE = ROOT / "Tests/Releases/api.txt"
MODULES = [
    "",
    "Testing",
    "Views",
    "Controls",
    "Drawing",
    "Rendering",
    "Dialects",
    "Effects",
    "Codecs",
    "Image",
    "Support",
]
EXAMPLES = ["Examples/Animations", "Examples/Scenes", "Examples/Views"]
# Users' conformances and switches cannot know of more of these.
CLOSED = ("[required]", "[exhaustive]")


def declarations(graph: Graph) -> Iterator[str]:
    symbols = {symbol["identifier"]["precise"]: symbol for symbol in graph["symbols"]}
    texts = {key: declaration(symbol) for key, symbol in symbols.items()}
    defaulted = {link["target"] for link in graph["relationships"] if link["kind"] == "defaultImplementationOf"}
    marks = {}
    for link in graph["relationships"]:
        if (symbol := symbols.get(link["source"])) is None:
            continue
        if link["kind"] == "requirementOf" and link["source"] not in defaulted:
            marks[link["source"]] = CLOSED[0]
        elif symbol["kind"]["identifier"] == "swift.enum.case" and "@nonexhaustive" not in texts.get(
            link["target"], ""
        ):
            marks[link["source"]] = CLOSED[1]
        elif link["kind"] == "conformsTo" and "Metatype" not in link.get("targetFallback", ""):
            protocol = (
                symbols[link["target"]]["names"]["title"] if link["target"] in symbols else link["targetFallback"]
            )
            yield f"{'.'.join(symbol['pathComponents'])} conforms to {protocol.split('.')[-1]}"
    for key, symbol in symbols.items():
        constraints = symbol.get("swiftExtension", {}).get("constraints", [])
        owner = ".".join(symbol["pathComponents"][:-1]) or "*"
        owner += "".join(f" ({part['lhs']}: {part['rhs']})" for part in constraints)
        yield f"{owner}: {texts[key]} {marks.get(key, '')}".strip()


def present_interface() -> set[str]:
    modules = ["Charts", *(f"Caustic{module}" for module in MODULES)]
    return {line for graph in graphs(modules) for line in declarations(graph)}


def main() -> None:
    for folder in EXAMPLES:
        sources = sorted((ROOT / folder).rglob("*.swift"))
        subprocess.run(["swiftc", "-typecheck", "-wmo", "-swift-version", "6", *search_paths(), *sources], check=True)

    promised, present = set(BASELINE.read_text().splitlines()), present_interface()
    owners = {line.split(": ")[0] for line in promised}
    added = present - promised
    breaks = [f"gone: {line}" for line in promised - present]
    breaks += [f"new: {line}" for line in added if line.endswith(CLOSED) and line.split(": ")[0] in owners]
    if breaks:
        sys.exit("\n".join(["These could break users' programs:", *sorted(breaks)]))
    if sys.argv[1:] == ["--record"]:
        BASELINE.write_text("".join(f"{line}\n" for line in sorted(present)))
    elif added:
        sys.exit("\n".join(["These are new promises; if they are meant, run this with --record:", *sorted(added)]))


if __name__ == "__main__":
    main()
