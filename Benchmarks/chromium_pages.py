"""Prints the median seconds that headless Chromium takes to lay out certificates and print them as one PDF.

Usage: chromium_pages.py COUNT OUTPUT

The pages are those of Examples/Scenes/Certificate.swift, as a web page would have them.
"""

import math
import shutil
import statistics
import sys
import time

from playwright.sync_api import sync_playwright

STYLE = """<style>
@page { size: 842pt 595pt; margin: 0 }
body { margin: 0; color: #1d2b4a; font: 18pt "Noto Serif"; text-align: center }
section { box-sizing: border-box; width: 842pt; height: 595pt; padding: 64pt 96pt; background: #fdfbf5;
  display: flex; flex-direction: column; justify-content: space-between; break-after: page; position: relative }
section::before, section::after { content: ""; position: absolute; inset: 20pt; border: 6pt solid }
section::after { inset: 32pt; border: 1pt solid #b48a35 }
h1 { margin: 0; font-size: 54pt; font-weight: 400 } h2 { margin: 16pt; font-size: 44pt }
small { display: block; font: 600 14pt Inter; letter-spacing: 6pt; text-transform: uppercase; color: #b48a35 }
footer { display: flex; gap: 56pt; align-items: end } footer div { flex: 1 }
footer small { font-size: 10pt; letter-spacing: 2pt; color: inherit; border-top: 1pt solid; padding-top: 8pt }
</style>"""


def seal() -> str:
    angles = [2 * math.pi * step / 288 for step in range(288)]
    radii = [104 * (0.475 + 0.025 * math.cos(24 * angle)) for angle in angles]
    points = " ".join(f"{r * math.cos(a):.2f},{r * math.sin(a):.2f}" for a, r in zip(angles, radii, strict=True))
    return f"""<svg width="0" height="0" style="position: absolute"><linearGradient id="gold" x2="0" y2="1">
<stop stop-color="#c7a768"/><stop offset="1" stop-color="#b48a35"/></linearGradient>
<g id="seal"><polygon points="{points}" fill="url(#gold)"/><path d="M-20-5L0-15L20-5L0 5Z" fill="white"/>
<circle r="36" fill="none" stroke="white" stroke-width="1.5" stroke-dasharray="2 3"/></g></svg>"""


def certificate(number: int) -> str:
    return f"""<section><header><h1>Certificate</h1><small>of completion</small></header>
<main><i>This is to certify that</i><h2>Recipient Number {number}</h2>
has completed <i>Introduction to Underwater Photography</i></main>
<footer><div>January 15, 2026<small>Date</small></div>
<svg width="104pt" height="104pt" viewBox="-52 -52 104 104"><use href="#seal"/></svg>
<div>School of Light<small>Issued by</small></div></footer></section>"""


def main() -> None:
    html = "<!doctype html>" + STYLE + seal() + "".join(certificate(number) for number in range(int(sys.argv[1])))
    seconds = []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for _ in range(3):
            start = time.perf_counter()
            page.set_content(html)
            page.pdf(path=sys.argv[2], prefer_css_page_size=True, print_background=True)
            seconds.append(time.perf_counter() - start)
    print(statistics.median(seconds))


if __name__ == "__main__":
    main()
