"""Reads the symbol graphs of a debug build's modules."""

import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent

Graph = dict[str, Any]


def search_paths() -> list[str]:
    """The options with which the compiler finds the modules."""
    build = (ROOT / ".build/debug").resolve()
    maps = [*ROOT.glob("Sources/System/*/module.modulemap"), *build.glob("CCodecGuards.build/module.modulemap")]
    headers = subprocess.check_output(["pkg-config", "--cflags-only-I", "cairo", "pangoft2"], text=True).split()
    clang = [f"-fmodule-map-file={path}" for path in maps] + headers
    options = ["-I", str(build / "Modules"), "-module-cache-path", str(build / "ModuleCache")]
    return options + [word for option in clang for word in ("-Xcc", option)]


def graphs(modules: list[str]) -> list[Graph]:
    """A module has one for its own types, and one for each module whose types it extends."""
    target = json.loads(subprocess.check_output(["swiftc", "-print-target-info"]))["target"]["triple"]
    with tempfile.TemporaryDirectory() as folder:
        for module in modules:
            options = ["-module-name", module, "-target", target, "-output-dir", folder]
            extract = ["swift", "symbolgraph-extract", "-skip-synthesized-members", *options, *search_paths()]
            subprocess.run(extract, check=True, stdout=subprocess.DEVNULL)
        return [json.loads(path.read_text()) for path in sorted(Path(folder).iterdir())]


def declaration(symbol: dict[str, Any]) -> str:
    return "".join(part["spelling"] for part in symbol["declarationFragments"])
