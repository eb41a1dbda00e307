import ast
import re
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QTabBar, QTableView, QWidget

import kmeans_gui
from kmeans_gui.cli import main
from kmeans_gui.i18n.language import of_system, set_language
from kmeans_gui.i18n.messages import tr
from tests.ui.user import TABS

PACKAGE = Path(kmeans_gui.__file__).parent
CHINESE = ["zh_CN", "zh_TW"]
DIALOGS = "type_centres check_answer caption generate export_figure".split()  # noqa: SIM905
NAMES = r"k-m\w+|k-prototypes|kmeans-gui|Calinski|Harabasz|Davies|Bouldin|English|Language|Python"
KEYS = r"Excel|Markdown|LaTeX|JSON|Ctrl|Shift|Return|Right|Left|Home|Space|Huang|Gower|BUILD"
NAMES += "|Word|c-means|CIELAB|PSNR"


def said_in_the_source():
    for file in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            match node:
                case ast.Call(ast.Name("tr" | "mark"), [ast.Constant(str(text)), *_]):
                    yield text


def fields(text):
    return {(name, form) for _, name, form, _ in Formatter().parse(text) if name is not None}


def shown_in(window):
    for widget in window.findChildren(QWidget):
        yield from (re.sub("<.*?>", "", widget.toolTip()), widget.accessibleName())
        if isinstance(widget, QLabel | QAbstractButton):
            yield widget.text()
        elif isinstance(widget, QComboBox):
            yield from map(widget.itemText, range(widget.count()))
        elif isinstance(widget, QTabBar):
            yield from map(widget.tabText, range(widget.count()))
        elif isinstance(widget, QTableView):
            yield from getattr(widget.model(), "headers", ())
    yield from (
        action.text() for action in window.findChildren(QAction) if action.associatedObjects()
    )


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    set_language("en")


@pytest.mark.parametrize("code", CHINESE)
def test_every_string_is_translated_and_compiled(code):
    """If this fails, run `make translations` and translate what is new."""
    catalogue = ElementTree.parse(PACKAGE.parent / "resources" / "translations" / f"{code}.ts")
    translated = {
        message.findtext("source"): message.findtext("translation")
        for message in catalogue.iter("message")
        if message.find("translation").get("type") is None and message.findtext("translation")
    }
    assert set(said_in_the_source()) == set(translated)
    set_language(code)
    for source, translation in translated.items():
        assert tr(source) == translation
        assert fields(translation) == fields(source), source


@pytest.mark.parametrize("code", CHINESE)
def test_switching_language_leaves_no_english_and_keeps_the_run(user, code):
    user.trigger("step", f"language_{code}")
    assert user.result.iterations == 1 and "迭代" in user.sentence
    shown = set()
    for name in TABS:
        user.tab(name)
    for name in DIALOGS:
        user.trigger(name)
        shown |= set(shown_in(user.window))
        user.dialog.reject()
    english = {
        text for text in shown if re.search("[A-Za-z]{4}", re.sub(f"{NAMES}|{KEYS}", "", text))
    }
    assert not english


@pytest.mark.parametrize(
    ("system", "code"),
    [("zh_CN", "zh_CN"), ("zh_SG", "zh_CN"), ("zh_TW", "zh_TW"), ("zh_HK", "zh_TW"), ("de", "en")],
)
def test_the_system_language_is_followed(system, code):
    assert of_system(QLocale(system)) == code


def test_a_report_from_the_command_line_can_be_in_chinese(write, tmp_path):
    file, report = write("p.txt", "0,0\n0,1\n9,0\n9,1\n"), tmp_path / "report.html"
    assert main(["run", str(file), "-k", "2", "--language", "zh_CN", "--out", str(report)]) == 0
    assert "聚类中心" in report.read_text("utf-8")
