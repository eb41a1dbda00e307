"""Gather the source's strings into each .ts catalogue, and compile the catalogues to .qm.

Translate what is new in Qt Linguist (`pyside6-linguist`), then run this again.
"""

import subprocess
import sys
from pathlib import Path

from kmeans_gui.i18n.language import LANGUAGES

ROOT = Path(__file__).resolve().parents[1]
TOOLS = Path(sys.executable).parent


def main() -> None:
    sources = sorted((ROOT / "kmeans_gui").rglob("*.py"))
    options = ("-tr-function-alias", "QT_TR_NOOP+=mark", "-locations", "none", "-no-obsolete")
    for code in LANGUAGES.keys() - {"en"}:
        catalogue = ROOT / "resources" / "translations" / f"{code}.ts"
        subprocess.run(
            [
                TOOLS / "pyside6-lupdate",
                *options,
                *sources,
                "-target-language",
                code,
                "-ts",
                catalogue,
            ],
            check=True,
        )
        subprocess.run([TOOLS / "pyside6-lrelease", "-nounfinished", catalogue], check=True)


if __name__ == "__main__":
    main()
