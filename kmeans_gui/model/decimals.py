"""The Decimals choice, which every view and report follows and the preferences keep."""

from kmeans_gui.i18n.formatting import choose_decimals
from kmeans_gui.i18n.messages import tr
from kmeans_gui.model.storage import preferences
from kmeans_gui.model.workspace import Workspace

_CHOICES = range(9)


def decimals_titles() -> dict[int | None, str]:
    return {None: tr("Automatic")} | {count: f"{count}" for count in _CHOICES}


def preferred_decimals() -> int | None:
    kept = preferences.text("decimals")
    return next((count for count in _CHOICES if str(count) == kept), None)


def use_decimals(model: Workspace, count: int | None) -> None:
    preferences.store().setValue("decimals", "" if count is None else str(count))
    choose_decimals(count)
    model.on_demand.forget_views()
    model.changed.emit()
