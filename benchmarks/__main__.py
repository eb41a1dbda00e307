"""Run each `bench_NAME.py`, whose `rows()` yields `Row`s, and print a Markdown table."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path


def report(name: str) -> int:
    """Print one benchmark's table. Returns 1 if it missed a target."""
    missed = False
    print(f"\n### {name.title()}\n\n| Job | Ours | Peer | Peer ÷ ours | Target | Note |")
    print("|---|---|---|---|---|---|")
    for row in import_module(f"benchmarks.bench_{name}").rows():
        short = row.ratio < row.target
        missed |= short
        target = f"≥ {row.target:.2g}{' **missed**' if short else ''}" if row.target else ""
        print(
            f"| {row.job} | {row.ours:.3g} {row.unit} "
            f"| {row.peer:.3g} {row.unit}, {row.peer_name} | {row.ratio:.2f} "
            f"| {target} | {row.note} |",
            flush=True,
        )
    return int(missed)


def main() -> int:
    names = sys.argv[1:] or sorted(p.stem[6:] for p in Path(__file__).parent.glob("bench_*.py"))
    if len(names) == 1:
        return report(names[0])
    # A process each, so that none inherits another's threads, imports or compiled code.
    return max(abs(subprocess.call([sys.executable, "-m", "benchmarks", name])) for name in names)


if __name__ == "__main__":
    sys.exit(main())
