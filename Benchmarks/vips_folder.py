"""Resizes and sharpens JPEG files with libvips, on every core, into a folder with the name of the way.

Usage: vips_folder.py WIDTH sharpen|mask FILE...
"""

import os
import sys
from concurrent.futures import ThreadPoolExecutor

import pyvips  # type: ignore[import-not-found]


def main() -> None:
    width, way, *files = sys.argv[1:]
    os.makedirs(way, exist_ok=True)
    # One picture to a core is faster than every core on each picture.
    pyvips.concurrency_set(1)
    pyvips.cache_set_max(0)

    def convert(file: str) -> None:
        small = pyvips.Image.thumbnail(file, int(width), height=100_000).copy_memory()
        if way == "sharpen":
            sharp = small.sharpen(sigma=1)
        else:
            sharp = (small.add(small) - small.gaussblur(1, min_ampl=0.01)).cast("uchar")
        sharp.jpegsave(f"{way}/{file}", Q=85, keep="none")

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        list(pool.map(convert, files))


if __name__ == "__main__":
    main()
