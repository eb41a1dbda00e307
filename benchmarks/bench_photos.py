"""Reducing a photo's colours, against a script with scikit-learn and the window's yardstick."""

import os
import subprocess
import sys
from importlib import resources
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image
from sklearn.cluster import KMeans

from benchmarks.bench_window import median_time, yardstick
from benchmarks.timing import Row, best_time
from kmeans_gui import cluster, save

CHINA = resources.files("sklearn.datasets") / "images" / "china.jpg"
OPENING = """
import os, resource, sys
from pathlib import Path
from kmeans_gui import app
from kmeans_gui.model.storage import exports
from tests.ui.user import User
application = app.qt_application()
user, path = User(app.open_window()), Path(sys.argv[1])
user.open(path)
user.model.configure(k=16)
user.trigger("step")
exports.export(user.model, path.with_suffix(".png"), finished=False)
user.settle()
assert path.with_suffix(".png").exists()
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
print(peak / (1e9 if sys.platform == "darwin" else 1e9 / 1024), flush=True)
os._exit(0)
"""


def rows():
    if not os.environ.get("DISPLAY") and sys.platform == "linux":
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["XDG_DATA_HOME"] = name
        if sys.platform != "win32":
            yield memory(folder)
        for k in (16, 64):
            yield reducing(k, folder)
        yield stepping(folder)


def pixels_in(path):
    with Image.open(path) as image:
        return np.asarray(image.convert("RGB"))


def enlarged(path, size):
    """With a little noise, so that it has as many colours as a photo of that size."""
    with Image.open(CHINA) as image:
        pixels = np.asarray(image.resize(size)).clip(0, 250)
    noise = np.random.default_rng(0).integers(6, size=pixels.shape, dtype=np.uint8)
    Image.fromarray(pixels + noise).save(path, quality=92)
    return path


def reducing(k, folder):
    ours, theirs = folder / "ours.png", folder / "theirs.png"

    def script():
        pixels = pixels_in(CHINA)
        found = KMeans(k, n_init=10, random_state=0).fit(pixels.reshape(-1, 3).astype(float))
        image = Image.fromarray(found.labels_.reshape(pixels.shape[:2]).astype(np.uint8))
        image.putpalette(found.cluster_centers_.round().astype(np.uint8).tobytes())
        image.save(theirs)

    def error(path):
        return np.square(pixels_in(path) - pixels_in(CHINA).astype(float)).mean()

    time, peer = best_time(lambda: save(cluster(CHINA, k), ours), patience=8), best_time(script)
    note = f"mean squared error {error(ours):.2f} against {error(theirs):.2f}"
    job = f"china.jpg to a reduced PNG, k={k}"
    return Row(job, time, peer, "KMeans(n_init=10)", 10, note, worse=error(ours) > error(theirs))


def stepping(folder):
    from kmeans_gui import app
    from kmeans_gui.model.storage import preferences
    from tests.ui.user import User, pause

    preferences.folder = lambda: folder
    application = app.qt_application()
    unit, window = yardstick(application), app.open_window()
    window.showNormal()
    window.resize(1280, 720)
    user = User(window)
    user.open(enlarged(folder / "megapixel.jpg", (1224, 817)))
    user.model.configure(k=16)

    def calm():
        pause(200)
        user.settle()
        user.wait(lambda: not user.plot.gliding)

    def step():
        window.named["step"].trigger()
        while "move" in user.model.tasks:
            pause(1)
        application.processEvents()
        application.processEvents()

    seconds = median_time(step, before=calm)
    assert user.result.iterations == 9
    window.close()
    return Row("Step and repaint, one megapixel, k=16", seconds, unit, "yardstick", 1 / 2)


def memory(folder):
    path = enlarged(folder / "large.jpg", (6000, 4000))
    peak = float(subprocess.check_output([sys.executable, "-c", OPENING, path]))
    return Row("24 megapixels: open, step and export", peak, 2, "the limit", 1, unit="GB")
