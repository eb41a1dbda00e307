# A standalone folder for machines without Python: `make bundle` leaves it in dist/kmeans-gui.
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

root = Path(SPECPATH).parent
modules = [
    ".".join(file.relative_to(root).with_suffix("").parts)
    for file in (root / "kmeans_gui").rglob("*.py")
    if not file.name.startswith("__")
]
found = Analysis(
    [str(root / "kmeans_gui" / "__main__.py")],
    pathex=[str(root)],
    hiddenimports=modules,
    datas=[(str(root / "resources"), "kmeans_gui/resources"), *collect_data_files("chardet")],
    excludes="faiss hypothesis IPython mypy pyarrow pytest sklearn tkinter".split(),
    hooksconfig={"matplotlib": {"backends": ["Agg", "PDF", "SVG"]}},
    # The cache of compiled loops is keyed on the engine's source files.
    module_collection_mode={"kmeans_gui": "py"},
)
archive = PYZ(found.pure)
programs = [
    EXE(archive, found.scripts, exclude_binaries=True, name=name, console=console)
    for name, console in (("kmeans-gui", True), ("kmeans-gui-window", False))
]
COLLECT(*programs, found.binaries, found.datas, name="kmeans-gui")
