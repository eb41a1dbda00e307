"""Run each `bench_NAME.py`, whose `rows()` yields `Row`s, and print a Markdown table."""

import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from benchmarks.timing import Row

# Where these are set, they keep the peers' BLAS from choosing its fastest code.
_HINDRANCES = "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE"


def report(name: str) -> int:
    """Print one benchmark's table, with missed targets in bold. Returns 1 if there are any."""
    missed = False
    print(f"\n### {name.title()}\n\n| Job | Ours | Peer | Speed-up | Target | Note |")
    print("|---|---|---|---|---|---|")
    for row in import_module(f"benchmarks.bench_{name}").rows():
        missed |= row.ratio < row.target or row.worse
        print("|", " | ".join(_cells(row)), "|", flush=True)
    return int(missed)


def _cells(row: Row) -> list[str]:
    def amount(value: float) -> str:
        small = row.unit == "s" and value < 0.9995
        return f"{value * 1000:.3g} ms" if small else f"{value:.3g} {row.unit}"

    def times(ratio: float) -> str:
        return f"{ratio:.{2 if ratio < 2 else 1 if ratio < 10 else 0}f}×"

    def bold(text: str, missed: bool) -> str:
        return f"**{text}**" if missed else text

    notes = [f"engine alone {times(row.peer / row.engine)}"] if row.engine else []
    notes += [bold(row.note, row.worse)] if row.note else []
    return [
        row.job,
        amount(row.ours),
        f"{amount(row.peer)}, {row.peer_name}",
        bold(times(row.ratio), row.ratio < row.target),
        f"{row.target:.3g}×" if row.target else "",
        "; ".join(notes),
    ]


def main() -> int:
    for variable in _HINDRANCES:
        os.environ.pop(variable, None)
    names = sys.argv[1:] or sorted(p.stem[6:] for p in Path(__file__).parent.glob("bench_*.py"))
    if len(names) == 1:
        return report(names[0])
    # A process each, so that none inherits another's threads, imports or compiled code.
    return max(abs(subprocess.call([sys.executable, "-m", "benchmarks", name])) for name in names)


if __name__ == "__main__":
    sys.exit(main())
