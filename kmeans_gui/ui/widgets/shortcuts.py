"""How keyboard shortcuts are written."""

from PySide6.QtGui import QKeySequence

_ARROWS = {"Right": "→", "Left": "←", "Up": "↑", "Down": "↓"}


def key_names(keys: QKeySequence) -> str:
    """As the system writes them, but for arrows, whose Chinese names read as mouse buttons."""
    native = QKeySequence.SequenceFormat.NativeText
    text, last = keys.toString(native), keys.toString().rpartition("+")[2]
    if last in _ARROWS:
        return text.removesuffix(QKeySequence(last).toString(native)) + _ARROWS[last]
    return text
