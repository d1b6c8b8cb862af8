"""Draws the comparisons of time with peers."""

from pathlib import Path

from matplotlib import rc_context
from matplotlib.figure import Figure
from measure import Row


def draw(rows: list[Row], path: Path) -> None:
    # A row against a yardstick is not a speed-up.
    shown = [row for row in rows if row.unit.startswith("s") and 1 / 50 <= row.target < 1]
    shown.reverse()
    labels = [row.work.replace("`", "") for row in shown]
    speedups = [1 / row.ratio for row in shown]

    figure = Figure(figsize=(8, 1.2 + 0.3 * len(shown)), layout="constrained")
    axes = figure.subplots()
    colours = ["#2a7ab0" if row.is_met else "#d08a2e" for row in shown]
    bars = axes.barh(labels, speedups, color=colours)
    axes.bar_label(bars, [f"{speedup:.1f}x" for speedup in speedups], padding=8)
    targets = [1 / row.target for row in shown]
    axes.scatter(targets, labels, marker="|", s=200, color="black", label="target")
    axes.set(
        xscale="log", xlim=(1, 2 * max(speedups + targets)), xlabel="times faster than the peer"
    )
    axes.spines[["top", "right"]].set_visible(False)
    axes.legend(frameon=False)
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "provgen"}):
        figure.savefig(path, metadata={"Date": None})
