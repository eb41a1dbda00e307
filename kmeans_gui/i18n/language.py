"""Switching the language of everything that the product says."""

from functools import cache
from importlib import resources

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from kmeans_gui.i18n.messages import set_translator

LANGUAGES = {"en": "English", "zh_CN": "简体中文", "zh_TW": "繁體中文"}


def of_system(locale: QLocale | None = None) -> str:
    preferred = QLocale(next(iter((locale or QLocale.system()).uiLanguages()), "en"))
    if preferred.language() != QLocale.Language.Chinese:
        return "en"
    return "zh_TW" if preferred.script() == QLocale.Script.TraditionalHanScript else "zh_CN"


def set_language(code: str) -> None:
    """Anything but a key of LANGUAGES means the system's language."""
    code = code if code in LANGUAGES else of_system()
    ours, stock = _translators()
    running = QCoreApplication.instance() is not None
    if running:
        QCoreApplication.removeTranslator(stock)
    if code == "en":
        set_translator(str)
        return
    ours.load(str(resources.files("kmeans_gui.resources") / "translations" / f"{code}.qm"))
    set_translator(cache(lambda text: ours.translate("", text) or text), code)
    # Qt's own catalogue has the standard buttons and the file dialog.
    if running and stock.load(
        f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    ):
        QCoreApplication.installTranslator(stock)


@cache
def _translators() -> tuple[QTranslator, QTranslator]:
    return QTranslator(), QTranslator()
