"""Run each `bench_NAME.py`, whose `rows()` yields `Row`s, and print a Markdown table."""

import sys
from importlib import import_module
from pathlib import Path


def main() -> int:
    known = sorted(path.stem[6:] for path in Path(__file__).parent.glob("bench_*.py"))
    missed = 0
    for name in sys.argv[1:] or known:
        print(f"\n### {name}\n\n| Job | Ours | Peer | Peer ÷ ours | Target | Note |")
        print("|---|---|---|---|---|---|")
        for row in import_module(f"benchmarks.bench_{name}").rows():
            short = row.ratio < row.target
            missed += short
            print(
                f"| {row.job} | {row.ours:.3g} {row.unit} "
                f"| {row.peer:.3g} {row.unit}, {row.peer_name} | {row.ratio:.2f} "
                f"| ≥ {row.target:.2g}{' **missed**' if short else ''} | {row.note} |",
                flush=True,
            )
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
