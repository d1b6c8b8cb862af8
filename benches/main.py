"""Measures provgen and its peers in one run, and prints a Markdown table of their ratios."""

import argparse
from pathlib import Path

import chart
import comparing
import compiling
import converting
import editing
import generating
import importing
import operators
import previewing
import starting
from measure import Row

GROUPS = {
    "generate": generating.rows,
    "pages": generating.pages_rows,
    "used-by": comparing.rows,
    "convert": converting.rows,
    "compile": compiling.rows,
    "large": compiling.large_rows,
    "flat": compiling.flat_rows,
    "editor": editing.rows,
    "crds": operators.rows,
    "python": importing.rows,
    "preview": previewing.rows,
    "start": starting.rows,
}


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def line(row: Row) -> str:
    cells = [
        row.work,
        f"{figure(row.ours)} {row.unit}",
        f"{figure(row.theirs)} {row.unit}, {row.against}",
        f"{row.ratio:.3g}",
        f"{row.target:.3g}" if row.is_met else f"{row.target:.3g}, **missed**",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="benches/run", description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(GROUPS))
    parser.add_argument("--chart", type=Path, metavar="FILE", help="also draw an SVG chart")
    options = parser.parse_args()
    if unknown := set(options.groups) - set(GROUPS):
        parser.error(f"unknown group: {', '.join(sorted(unknown))}")

    print("| Work | provgen | Against | Ratio | Target |\n|---|--:|---|--:|--:|")
    rows = []
    for group in options.groups or GROUPS:
        for row in GROUPS[group]():
            print(line(row), flush=True)
            rows.append(row)
    if options.chart:
        chart.draw(rows, options.chart)


if __name__ == "__main__":
    main()
