"""Draws the card of Benchmarks/Views with Takumi, and prints the median seconds that it takes.

Usage: takumi_card.py AVATAR OUTPUT
"""

import statistics
import sys
import time
from pathlib import Path

from takumi_py import Renderer  # type: ignore[import-not-found]

FONTS = Path("/usr/share/fonts/opentype/inter")
TITLE = "Why the bottom of a swimming pool is brighter than the sky above it, part {}"


def card(number: int) -> dict[str, object]:
    title = {"type": "text", "text": TITLE.format(number), "style": {"fontSize": "64px", "fontWeight": 700}}
    avatar = {"type": "image", "src": "avatar", "style": {"width": "96px", "height": "96px", "borderRadius": "50%"}}
    name = {"type": "text", "text": "The Optics Desk", "style": {"fontSize": "32px"}}
    row = {"display": "flex", "alignItems": "center", "gap": "24px"}
    style = {
        "display": "flex",
        "flexDirection": "column",
        "justifyContent": "space-between",
        "width": "100%",
        "height": "100%",
        "padding": "72px",
        "color": "white",
        "fontFamily": "Inter",
        "backgroundImage": "linear-gradient(118deg, #0b1437, #14537a)",
    }
    footer = {"type": "container", "style": row, "children": [avatar, name]}
    return {"type": "container", "style": style, "children": [title, footer]}


def main() -> None:
    renderer = Renderer(fonts=[(FONTS / f"Inter-{weight}.otf").read_bytes() for weight in ("Regular", "Bold")])
    images = [("avatar", Path(sys.argv[1]).read_bytes())]
    times = []
    for number in range(61):
        start = time.perf_counter()
        png = renderer.render_node(card(number), width=1200, height=630, images=images)
        times.append(time.perf_counter() - start)
    Path(sys.argv[2]).write_bytes(png)
    print(statistics.median(times[1:]))


if __name__ == "__main__":
    main()
