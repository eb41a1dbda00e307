import threading

import numpy as np
import pytest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from kmeans_gui.i18n import language
from kmeans_gui.model.storage import preferences
from kmeans_gui.ui.window.main_window import MainWindow
from tests.ui.user import User, pause


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, qapp):
    """Preferences and recovered work go to a scratch folder."""
    folder = tmp_path / "home"
    monkeypatch.setattr(preferences, "folder", lambda: folder)
    preferences.store().setValue("language", "en")
    return folder


@pytest.fixture(autouse=True)
def answers(monkeypatch):
    """What the user will say to file dialogs and questions. Unsaved work is discarded."""

    class Answers:
        path = None
        button = QMessageBox.StandardButton.Discard
        questions = 0

    def question(*_):
        Answers.questions += 1
        return Answers.button

    for name in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, name, lambda *_: (str(Answers.path or ""), ""))
    monkeypatch.setattr(QMessageBox, "question", question)
    return Answers


@pytest.fixture
def new_user(qtbot, answers):
    """Opens windows, and afterwards checks that they leave no thread or widget behind."""
    windows = []

    def make():
        window = MainWindow()
        windows.append(window)
        window.showNormal()
        window.resize(1280, 720)
        with qtbot.waitActive(window):
            window.activateWindow()
        user = User(window)
        user.settle()
        return user

    yield make
    answers.button = QMessageBox.StandardButton.Discard
    for window in windows:
        assert window.close()
        window.deleteLater()
    pause(0)
    language.set_language("en")
    QApplication.clipboard().clear()
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("task")]
    assert not [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]


@pytest.fixture
def user(new_user):
    return new_user()


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.fixture(scope="session")
def large_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("large") / "large.npy"
    np.save(path, np.random.default_rng(0).normal(size=(1_000_000, 2)))
    return path
