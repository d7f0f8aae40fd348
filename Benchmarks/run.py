"""Times Caustic beside its peers, and prints the tables of docs/performance.md.

Usage: run.py [NAME]...
"""

import os
import sys
import tempfile

from cards import card, http
from cluster import cluster
from endurance import endurance, kills
from frames import animations, collection, frames, gpu, library
from motion import gallery, label, length, marathon, raw, video
from scenes import evaluation, project
from stills import blur, first, folder, huge, phone, scale, still
from views import certificates, charts, crowds, layout


def main() -> None:
    benchmarks = {
        function.__name__: function
        for function in (
            still,
            frames,
            library,
            collection,
            animations,
            gpu,
            folder,
            phone,
            huge,
            first,
            scale,
            blur,
            raw,
            video,
            label,
            length,
            gallery,
            marathon,
            card,
            layout,
            crowds,
            certificates,
            charts,
            evaluation,
            project,
            http,
            endurance,
            kills,
            cluster,
        )
    }
    names = sys.argv[1:] or list(benchmarks)
    if not set(names) <= set(benchmarks):
        sys.exit(f"{__doc__}\nThe names are {', '.join(benchmarks)}.")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        os.environ["XDG_CACHE_HOME"] = scratch
        os.environ.setdefault("XDG_RUNTIME_DIR", scratch)
        for name in names:
            benchmarks[name]()


if __name__ == "__main__":
    main()
