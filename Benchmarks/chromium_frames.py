"""Prints as JSON how many frames a second headless Chromium captures of each piece in pieces.html.

Usage: chromium_frames.py FRAMES

The frames are JPEG, which is the quickest way to get them out, and are not decoded.
"""

import json
import shutil
import sys
import time
from pathlib import Path

from playwright.sync_api import sync_playwright


def main() -> None:
    frames, rates = int(sys.argv[1]), {}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 640, "height": 360}, device_scale_factor=2)
        page.goto(Path(__file__).with_name("pieces.html").as_uri())
        session = page.context.new_cdp_session(page)
        area = {"x": 0, "y": 0, "width": 640, "height": 360, "scale": 2}
        for name in page.evaluate("Object.keys(pieces)"):
            page.evaluate("name => show(name)", name)
            start = time.perf_counter()
            for frame in range(frames):
                page.evaluate("time => seek(time)", frame / 30)
                session.send("Page.captureScreenshot", {"format": "jpeg", "optimizeForSpeed": True, "clip": area})
            rates[name] = frames / (time.perf_counter() - start)
    print(json.dumps(rates))


if __name__ == "__main__":
    main()
