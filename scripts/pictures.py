"""Make the pictures in the docs with the product itself."""

import os
import tempfile
from pathlib import Path

import kmeans_gui
from kmeans_gui import app
from kmeans_gui.data.project.project import Project
from kmeans_gui.data.project.settings import Settings
from kmeans_gui.data.samples.examples import EXAMPLES
from kmeans_gui.data.samples.generator import generate
from kmeans_gui.model.storage import preferences
from tests.ui.user import User, pause

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    PICTURES.mkdir(exist_ok=True)
    run = kmeans_gui.cluster(EXAMPLES["wrong_k"].load().table, 5, "partition")
    kmeans_gui.save(run, PICTURES / "run.gif", width=16, height=9, dpi=100)
    with tempfile.TemporaryDirectory() as scratch:
        preferences.folder = lambda: Path(scratch)
        preferences.store().setValue("language", "en")
        app.qt_application()
        screenshots(User(app.open_window()))


def screenshots(user: User) -> None:
    def take(name: str) -> None:
        pause(250)
        user.settle()
        user.wait(lambda: not user.plot.gliding)
        user.window.grab().save(str(PICTURES / f"{name}.png"))

    user.window.showNormal()
    user.window.resize(1280, 720)
    user.trigger("theme_light", "step")
    user.tab("working")
    take("homework")
    user.trigger("language_zh_CN")
    take("homework-zh")
    user.trigger("language_en", "example_bad_start", "finish", "pin")
    user.choose("start", "k-means++")
    user.trigger("finish")
    user.tab("starts")
    take("starts")
    user.trigger("example_penguins", "find_best")
    user.tab("results")
    take("penguins")
    user.tab("steps")
    table = generate("stretched", 1_000_000, 8, seed=2)
    user.model.files.load(lambda _: Project(table, Settings(k=8, init="random")))
    user.settle()
    user.trigger("finish")
    user.click("compute")
    user.tab("choose_k")
    take("million")
    user.window.close()


if __name__ == "__main__":
    main()
