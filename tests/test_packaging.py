import tomllib
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]
MODULES = [path.relative_to(ROOT) for path in (ROOT / "kmeans_gui").rglob("*.py")]


def test_every_folder_of_the_source_goes_into_the_wheel():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    packages = set(declared["tool"]["setuptools"]["packages"]) - {"kmeans_gui.resources"}
    assert packages == {".".join(module.parent.parts) for module in MODULES}


def test_no_two_modules_share_a_name():
    counts = Counter(module.stem for module in MODULES if module.stem != "__init__")
    assert [name for name, count in counts.items() if count > 1] == []
