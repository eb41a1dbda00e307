"""Install the wheel, then the git URL, in a clean environment, and use each outside the checkout.

`python scripts/check_wheel.py [PYTHON]` tries another interpreter, with unpinned dependencies.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
WINDOW = """
from PySide6.QtWidgets import QApplication
application = QApplication([])
import kmeans_gui
from kmeans_gui.i18n import language
window = kmeans_gui.show()
window.model.tasks.wait("open")
window.named["finish"].trigger()
window.model.tasks.wait("move")
assert round(window.model.run.J, 9) == 10.1
assert not window.named["step"].icon().isNull()
language.set_language("zh_CN")
assert kmeans_gui.i18n.messages.tr("Step") != "Step"
window.close()
"""


def run(*command: object, cwd: Path = ROOT) -> str:
    home = str(cwd / "home")
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_DATA_HOME": home}
    done = subprocess.run(
        list(map(str, command)), cwd=cwd, env=environment, capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def built_wheel(scratch: Path) -> Path:
    tracked = run("git", "ls-files").splitlines()
    for name in tracked:
        (scratch / "source" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, scratch / "source" / name)
    run(sys.executable, "-m", "build", "--outdir", scratch, cwd=scratch / "source")
    (wheel,) = scratch.glob("*.whl")
    wanted = {name for name in tracked if name.startswith("kmeans_gui/")}
    wanted |= {f"kmeans_gui/{name}" for name in tracked if name.startswith("resources/")}
    if missing := wanted - set(zipfile.ZipFile(wheel).namelist()):
        sys.exit(f"The wheel lacks {sorted(missing)}")
    return wheel


def use(programs: Path, folder: Path) -> None:
    (folder / "points.csv").write_text("x;y\n0;0\n0;1,5\n9;0\n9;1,5\n")
    outputs = [word for name in ("a.html", "a.xlsx", "a.png") for word in ("--out", name)]
    command = (programs / "kmeans-gui", "run", "points.csv", "-k", 2, "--json", *outputs)
    if (J := json.loads(run(*command, cwd=folder))["J"]) != 2.25:
        sys.exit(f"J is {J}, not 2.25")
    run(programs / "python", "-c", WINDOW, cwd=folder)


def main() -> None:
    python = sys.argv[1] if sys.argv[1:] else sys.executable
    pins = () if sys.argv[1:] else ("--constraint", ROOT / "constraints.txt")
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        wheel = built_wheel(scratch)
        run(python, "-m", "venv", scratch / "environment")
        programs = scratch / "environment" / ("Scripts" if os.name == "nt" else "bin")
        pip = (programs / "python", "-m", "pip")
        for source in (wheel, f"git+{ROOT.as_uri()}"):
            run(*pip, "install", *pins, source, cwd=scratch)
            use(programs, scratch)
            run(*pip, "uninstall", "--yes", "kmeans-gui", cwd=scratch)
    print("The wheel and the git URL install and run.")


if __name__ == "__main__":
    main()
