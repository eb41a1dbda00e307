"""Light and dark: the palette, a few styled widgets, and icons tinted to match."""

from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib import resources

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer

from kmeans_gui.charts.colours import (
    BACKDROP,
    BACKDROP_OPACITY,
    DARK_TONES,
    LIGHT_TONES,
    blend,
    cluster_colour,
)
from kmeans_gui.charts.spec import Colour

_Role = QPalette.ColorRole


@dataclass(frozen=True, eq=False)
class Theme:
    tones: dict[str, str]
    window: str
    paper: str
    field: str
    button: str
    line: str
    quiet: str
    """Secondary text."""
    faint: str
    """Disabled icons."""
    wash: str
    warning_wash: str
    own_colours: tuple[str, ...] = ()
    """Those of a picture's clusters."""

    @property
    def backdrop(self) -> QColor:
        return QColor(blend(self.paper, BACKDROP, BACKDROP_OPACITY))

    def cluster(self, cluster: int) -> str:
        return cluster_colour(cluster, self.own_colours)

    def colour(self, colour: Colour, opacity: float = 1.0) -> QColor:
        made = QColor(self.tones[colour] if isinstance(colour, str) else self.cluster(colour))
        made.setAlphaF(opacity)
        return made


LIGHT = Theme(
    LIGHT_TONES,
    "#f2f4f7",
    "#ffffff",
    "#ffffff",
    "#ffffff",
    "#d3d9e1",
    "#5a6675",
    "#b9c1cc",
    "#e3effc",
    "#fff1df",
)
DARK = Theme(
    DARK_TONES,
    "#232830",
    "#181c22",
    "#353d49",
    "#313843",
    "#3e4653",
    "#a3aebc",
    "#525c6b",
    "#203652",
    "#4a3319",
)

_STYLE = """
QLabel[kind="heading"] {{ font-weight: 600; }}
QLabel[kind="quiet"] {{ color: {t.quiet}; }}
QLabel[kind="alert"] {{ color: {alert}; }}
QFrame[kind="card"] {{ background: {t.paper}; border: 1px solid {t.line}; border-radius: 6px; }}
QTabWidget::pane {{ background: {t.paper}; border: 1px solid {t.line}; top: -1px; }}
QTabBar::tab {{ color: {t.quiet}; padding: 3px 12px; border-bottom: 2px solid transparent; }}
QTabBar::tab:hover {{ color: {ink}; }}
QTabBar::tab:selected {{ color: {ink}; border-bottom-color: {accent}; }}
QTabBar::tab:selected:focus {{ background: {t.wash}; }}
QTabWidget#pages::pane {{ background: none; border: none; top: 4px; }}
QTabBar#pages_bar::tab {{ padding: 4px 18px; font-weight: 600; }}
QPushButton {{
    background: {t.button}; border: 1px solid {t.line}; border-radius: 4px; padding: 3px 10px; }}
QPushButton:hover {{ background: {t.wash}; }}
QPushButton:pressed, QPushButton:checked {{ background: {t.line}; }}
QPushButton:focus, QPushButton:default {{ border-color: {accent}; }}
QPushButton:disabled {{ background: {t.window}; }}
QPushButton[kind="small"] {{ padding: 1px 8px; }}
QLineEdit[kind="title"] {{ background: transparent; border: 1px solid transparent; }}
QLineEdit[kind="title"]:hover {{ border-color: {t.line}; }}
QLineEdit[kind="title"]:focus {{ background: {t.field}; border-color: {accent}; }}
QTableView, QTabWidget QPlainTextEdit {{ background-color: {t.paper}; gridline-color: {t.line}; }}
QHeaderView {{ background-color: {t.paper}; }}
QHeaderView::section, QTableCornerButton::section {{
    background: {t.window}; color: {t.quiet}; padding: 2px 4px;
    border: none; border-right: 1px solid {t.line}; border-bottom: 1px solid {t.line}; }}
QSplitter::handle {{ image: none; }}
QSplitter::handle:hover {{ background: {t.line}; }}
QFrame[kind="notice"] {{ background: {t.wash}; border: 1px solid {accent}; border-radius: 6px; }}
QFrame[kind="problem"] {{
    background: {t.warning_wash}; border: 1px solid {alert}; border-radius: 6px; }}
QPushButton[kind="primary"] {{
    background: {accent}; color: {t.paper}; font-weight: 600;
    border: 1px solid {accent}; border-radius: 4px; padding: 3px 6px; }}
QPushButton[kind="primary"]:hover, QPushButton[kind="primary"]:focus {{ border-color: {ink}; }}
QPushButton[kind="primary"]:disabled {{
    background: {t.window}; color: {muted}; border-color: {t.line}; }}
"""


_own_colours: tuple[str, ...] = ()


def use_own_colours(colours: tuple[str, ...]) -> None:
    """Give the clusters these colours in every view; with none, their usual ones."""
    global _own_colours
    _own_colours = colours


def current() -> Theme:
    """The theme follows from the palette, so there is no second record of it."""
    plain = DARK if QGuiApplication.palette().color(_Role.Window).lightness() < 128 else LIGHT
    return _with_own_colours(plain, _own_colours) if _own_colours else plain


@lru_cache(maxsize=2)
def _with_own_colours(theme: Theme, colours: tuple[str, ...]) -> Theme:
    """One object for as long as nothing changes, since cached drawings are kept by it."""
    return replace(theme, own_colours=colours)


def named(name: str) -> Theme:
    """ "light", "dark", or anything else for the system's."""
    dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    return {"light": LIGHT, "dark": DARK}.get(name, DARK if dark else LIGHT)


def palette(theme: Theme) -> QPalette:
    made = QPalette(QColor(theme.button), QColor(theme.window))
    ink = theme.tones["ink"]
    texts = (_Role.WindowText, _Role.Text, _Role.ButtonText)
    colours = dict.fromkeys((*texts, _Role.ToolTipText), ink) | {
        _Role.Base: theme.field,
        _Role.AlternateBase: theme.window,
        _Role.ToolTipBase: theme.paper,
        _Role.PlaceholderText: theme.tones["muted"],
        _Role.Highlight: theme.tones["accent"],
        _Role.Accent: theme.tones["accent"],
        _Role.Link: theme.tones["accent"],
        _Role.HighlightedText: theme.paper,
    }
    for role, colour in colours.items():
        made.setColor(role, QColor(colour))
    for role in texts:
        made.setColor(QPalette.ColorGroup.Disabled, role, theme.colour("muted"))
    return made


def style_sheet(theme: Theme) -> str:
    return _STYLE.format(t=theme, **theme.tones)


def icon(name: str) -> QIcon:
    made = QIcon(_picture(name, current().tones["ink"]))
    made.addPixmap(_picture(name, current().faint), QIcon.Mode.Disabled)
    return made


@cache
def _picture(name: str, colour: str) -> QPixmap:
    drawing = (resources.files("kmeans_gui.resources") / "icons" / f"{name}.svg").read_bytes()
    picture = QPixmap(64, 64)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        QSvgRenderer(QByteArray(drawing.replace(b"currentColor", colour.encode()))).render(painter)
    return picture
