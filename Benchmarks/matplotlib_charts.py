"""Draws the charts of ReportChart.swift and LongLine.swift to PNG, and prints their median seconds as JSON."""

import io
import json
import math
import statistics
import time
from collections.abc import Callable
from functools import partial

from matplotlib.axes import Axes  # type: ignore[import-not-found, unused-ignore]
from matplotlib.backends.backend_agg import FigureCanvasAgg  # type: ignore[import-not-found, unused-ignore]
from matplotlib.figure import Figure  # type: ignore[import-not-found, unused-ignore]

MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
PRODUCTS = ["Coffee", "Tea", "Equipment"]


def report(axes: Axes, number: int) -> None:
    bottoms = [0.0] * len(MONTHS)
    for product, name in enumerate(PRODUCTS):
        revenues = [20 + 10 * math.sin(number + 3 * month + product) for month in range(len(MONTHS))]
        axes.bar(MONTHS, revenues, bottom=bottoms, label=name)
        bottoms = [bottom + revenue for bottom, revenue in zip(bottoms, revenues, strict=True)]
    axes.plot(MONTHS, [50 + 2 * month for month in range(len(MONTHS))], color="black")
    axes.set_title(f"Revenue of shop {number}")
    # With no place given, matplotlib would search for the best one.
    axes.legend(loc="upper left")


def line(count: int, axes: Axes, _: int) -> None:
    axes.plot([math.sin(20 * index / count) + 0.3 * math.sin(index * index) for index in range(count)])


def median_seconds(draw: Callable[[Axes, int], None], runs: int) -> float:
    """It uses no pyplot, as in a server. The first run warms up and does not count."""
    times = []
    for run in range(runs + 1):
        start = time.perf_counter()
        figure = Figure(figsize=(8, 5), dpi=100)
        axes = figure.subplots()
        axes.grid()
        draw(axes, run)
        FigureCanvasAgg(figure).print_png(io.BytesIO())
        times.append(time.perf_counter() - start)
    return statistics.median(times[1:])


if __name__ == "__main__":
    lines = {f"A line of {count:,} points": median_seconds(partial(line, count), 5) for count in (10_000, 100_000)}
    print(json.dumps({"A report's chart": median_seconds(report, 20), **lines}))
