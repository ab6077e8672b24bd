"""Draws the scenes of ChartsBenchmark with matplotlib.

usage: matplotlib_charts.py FOLDER (SCENE.FORMAT | KIND.ROWS.FORMAT)...

Prints the version, then the median CPU milliseconds of each scene, from data in memory to the finished file.
"""

import statistics
import sys
import time

import matplotlib
import numpy
from matplotlib.figure import Figure

MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split()
DAYS = numpy.datetime64("2025-01-01") + numpy.arange(365)


def noise(indices):
    """The same numbers in 0..<1 as the Swift side's."""
    return numpy.abs(numpy.sin(indices * 12.9898) * 43758.5453) % 1


def bars(seed):
    heights = 20 + 80 * noise(numpy.arange(12) + 12 * seed)
    return lambda axes: axes.bar(MONTHS, heights, width=0.7)


def lines(seed):
    days = numpy.arange(365)
    series = [
        40 + 30 * line + 20 * numpy.sin(days / 40 + line) + 8 * noise(days + 365 * (3 * seed + line))
        for line in range(3)
    ]

    def draw(axes):
        for name, values in zip(["North", "South", "West"], series):
            axes.plot(DAYS, values, label=name, linewidth=2)
        axes.legend(loc="lower left", ncols=3)

    return draw


def points(seed):
    indices = numpy.arange(100_000) * 4
    x = 50 * (noise(indices) + noise(indices + 1))
    y = 50 * (noise(indices + 2) + noise(indices + 3))
    # Markers on a plot are matplotlib's quickest scatter.
    return lambda axes: axes.plot(x, y, "o", markersize=4, markeredgewidth=0, alpha=0.3)


def million(seed):
    x = numpy.arange(1_000_000, dtype=float)
    y = 40 + 20 * numpy.sin(x / 60_000) + 10 * noise(x)
    y[612_345] = 100
    return lambda axes: axes.plot(x, y, linewidth=2)


def kind(name, count):
    """One of the kinds that are timed at any number of rows, by matplotlib's quickest call. None has a legend."""
    x = numpy.arange(count)
    y = 1 + 99 * noise(x)
    names = [f"Item {index}" for index in x]

    def annotations(axes):
        axes.plot(x, y, "o", markersize=8)
        for index in x:
            axes.text(index, y[index], names[index], size=11, ha="center", va="bottom")

    def categories(axes):
        axes.bar(x, y, width=0.7)
        axes.set_xticks(x[:: count // 10], names[:: count // 10])

    draw = {
        "heat": lambda axes: axes.pcolormesh(y.reshape(int(count**0.5), -1), cmap="Blues"),
        "areas": lambda axes: axes.stackplot(x[: count // 5], y.reshape(5, -1)),
        "series": lambda axes: axes.plot(y.reshape(-1, 50).T, linewidth=2),
        "dates": lambda axes: axes.bar(x.astype("datetime64[h]"), y, width=0.7 / 24),
        "symbols": lambda axes: axes.plot(x, y, "o-", linewidth=2, markersize=6, markerfacecolor="white"),
        "sectors": lambda axes: axes.pie(y, wedgeprops={"width": 0.4}),
        "categories": categories,
        "annotations": annotations,
    }[name]
    return lambda seed: draw


def milliseconds(scene, seed, path):
    draw = scene(seed)
    start = time.process_time()
    # At 72 dots an inch a point is a pixel, as it is on the Swift side.
    figure = Figure(figsize=(800 / 72, 500 / 72), dpi=72)
    axes = figure.add_axes((0.05, 0.07, 0.93, 0.85))
    draw(axes)
    axes.set_title(f"Store {seed}")
    axes.grid(linewidth=0.5)
    figure.savefig(path)
    return (time.process_time() - start) * 1000


print(matplotlib.__version__)
for name in sys.argv[2:]:
    first, *rows, _ = name.split(".")
    scenes = {"bars": bars, "lines": lines, "points": points, "million": million}
    scene = kind(first, int(rows[0])) if rows else scenes[first]
    runs = 15 if scene in (bars, lines) else 3
    times = [milliseconds(scene, seed, f"{sys.argv[1]}/matplotlib-{name}") for seed in range(runs + 1)]
    print(statistics.median(times[1:]))
