"""The controls for everything that decides the clustering. The rarer ones are under More."""

import math
from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QLineEdit, QToolButton, QWidget

from kmeans_gui.clustering.settings_rules import uses_theta
from kmeans_gui.data.features.transforms import SCALES
from kmeans_gui.data.project.settings import SETTINGS, given_start_title
from kmeans_gui.data.project.start_choices import STARTS, starts_for
from kmeans_gui.data.table.colour_spaces import COLOUR_SPACES
from kmeans_gui.data.table.number_syntax import typed_number
from kmeans_gui.data.value_kinds import WholeNumber
from kmeans_gui.engine.distances.matrix_metric import MATRIX
from kmeans_gui.engine.methods.method_registry import DISTANCES, METHODS, UPDATES
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.formatting import up_to
from kmeans_gui.i18n.messages import mark, tr
from kmeans_gui.model.workspace import Workspace
from kmeans_gui.ui.panels.gap_choice import GapChoice
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.widgets.builders import (
    Actions,
    Choice,
    Number,
    column,
    label,
    row,
    tool_button,
    with_accessible_name,
)

_GIVEN = "given"
_POSITION_WEIGHTS = (0.0, 0.25, 0.5, 1.0, 2.0, 4.0)


class SettingsPanel(Panel):
    def __init__(self, model: Workspace, actions: Actions) -> None:
        super().__init__(model, model.noticed)
        self._type_centres = actions["type_centres"]

        def setter(name: str) -> Callable[[object], None]:
            return lambda value: model.configure(**{name: value})

        def whole(name: str, title: str) -> Number:
            kind = SETTINGS[name].kind
            assert isinstance(kind, WholeNumber)
            return Number(name, title, *kind.control_range, setter(name))

        self.k = whole("k", tr("The number of clusters"))
        self.start = Choice("start", tr("Where the centres start"), self._start_chosen)
        self.method = Choice("method", tr("Method"), setter("method"))
        self.distance = Choice("distance", tr("Distance"), setter("distance"))
        self.gamma = self._decimal(
            "gamma", tr("The weight of one mismatch; clear it for the default")
        )
        self.fuzziness = self._decimal(
            "fuzziness", tr("Near 1 the clusters are sharp; the higher, the more they blend")
        )
        self.theta = self._decimal(
            "theta", tr("Add centres while a row is beyond θ × the distance between the first two")
        )
        self.theta.setPlaceholderText(tr("Such as 0.5; it sets k"))
        self.updates = Choice(
            "update",
            tr("Update the means after all the rows, or after each row that moves"),
            setter("update"),
        )
        self.updates.offer({name: tr(title) for name, title in UPDATES.items()})
        self.seed = whole("seed", tr("One seed always gives one result"))
        self.stop = Choice("stop", tr("When the run stops"), self._stop_chosen)
        self.tol = self._decimal("tol", tr("The drop at or below which the run stops"))
        self.cap = whole("max_iter", tr("The most iterations"))
        self.scale = Choice("scale", tr("Scaling"), setter("scale"))
        self.scale.offer({name: tr(scaling.title) for name, scaling in SCALES.items()})
        self.colour_space = Choice(
            "colour_space",
            tr("In CIELAB, distances follow what the eye sees more closely"),
            self._pixel_features_chosen,
            {name: tr(space.title) for name, space in COLOUR_SPACES.items()},
        )
        self.position = Choice(
            "position",
            tr("The weight of each pixel's place. With more, the clusters become regions."),
            self._pixel_features_chosen,
        )
        self.fill = GapChoice("fill_gaps", model)

        self._typing = tool_button(self._type_centres)
        self._first = first = _form()
        first.addRow(tr("Method"), self.method)
        first.addRow(tr("Fuzziness m"), self.fuzziness)
        first.addRow("k", self.k)
        first.addRow(tr("Start"), row((self.start, 1), self._typing, spacing=2))
        first.addRow("θ", self.theta)
        first.addRow(tr("Scaling"), self.scale)
        first.addRow(tr("Colours"), self.colour_space)
        first.addRow(tr("Position"), self.position)
        self.more = with_accessible_name(QToolButton(autoRaise=True), "more", tr("More"))
        self.more.setCheckable(True)
        self.more.setText(tr("More"))
        self.more.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.more.setToolTip(tr("The seed, the stop rule, and the method's own settings"))
        self.more.toggled.connect(lambda _: self.refresh())
        self._rest = _form()
        self._rest.addRow(tr("Distance"), self.distance)
        self._rest.addRow(tr("Mean update"), self.updates)
        self._rest.addRow("γ", self.gamma)
        self._rest.addRow(tr("Seed"), self.seed)
        self._rest.addRow(tr("Stop when"), self.stop)
        self._rest.addRow("ε", self.tol)
        self._rest.addRow(tr("At most"), row((self.cap, 1), label(tr("iterations"))))
        self._rest.addRow(tr("Gaps"), self.fill)
        self._drawer = QWidget()
        self._drawer.setLayout(self._rest)
        self.seed_shown = label(kind="quiet")
        self._reroll = tool_button(actions["reroll"])
        summary = row(self.more, None, self.seed_shown, self._reroll, spacing=2)
        self.setLayout(column(first, summary, self._drawer, spacing=4))

    def refresh(self) -> None:
        model = self.model
        settings, method, prepared = model.settings, model.method, model.prepared
        self.k.select(settings.k)
        starts = {name: tr(STARTS[name].title) for name in starts_for(method)}
        self._typing.setVisible(method.takes_centres)
        start_override = model.state.start_override or settings
        if method.takes_centres:
            starts[_GIVEN] = tr(given_start_title(start_override) or mark("Typed…"))
        self.start.offer(starts, _GIVEN if start_override.start_is_given else start_override.init)
        self.seed_shown.setText(tr("Seed {seed}", seed=settings.seed))
        seeded = any(rule.seeded for rule in method.start_rules)
        for part in (self.seed_shown, self._reroll):
            part.setVisible(seeded)
        opened = self.more.isChecked()
        self.more.setArrowType(Qt.ArrowType.DownArrow if opened else Qt.ArrowType.RightArrow)
        self._drawer.setVisible(opened)

        self.method.offer({name: tr(METHODS[name].title) for name in model.methods}, method.name)
        square = settings.distance == MATRIX or model.table.rows <= len(model.table.columns)
        self.distance.offer(
            {name: tr(DISTANCES[name]) for name in method.distances if name != MATRIX or square},
            settings.distance or method.distances[0],
        )
        self.gamma.setPlaceholderText(up_to(prepared.problem.gamma) if prepared else "")
        self.fuzziness.setPlaceholderText(up_to(method.default_fuzziness))
        self.updates.select(settings.update)
        for name in ("gamma", "fuzziness", "theta", "tol"):
            field, value = getattr(self, name), getattr(settings, name)
            if not field.isModified():
                field.setText("" if value is None else f"{value:.12g}")
        self.seed.select(settings.seed)
        stops = {"": tr("Nothing changes"), "J": tr("J drops by ≤ ε")}
        stops |= {"E": tr("E drops by ≤ ε")} if "E" in method.scores else {}
        self.stop.offer(stops, "" if settings.tol is None else settings.tol_on)
        self.cap.select(settings.max_iter)
        self.scale.select(settings.scale)
        self.fill.show_settings(settings)
        numeric = method.columns(settings.distance) != "categories" and settings.distance != MATRIX
        if (picture := model.table.picture) and "pixels" not in model.tasks:
            weights = sorted({*_POSITION_WEIGHTS, picture.position})
            self.colour_space.select(picture.colour_space)
            titles = {weight: f"× {weight:g}" if weight else tr("Not used") for weight in weights}
            self.position.offer(titles, picture.position)
        for widget in (self.colour_space, self.position):
            self._first.setRowVisible(widget, picture is not None)
        self._first.setRowVisible(self.scale, numeric and (not picture or settings.scale != "none"))
        self._first.setRowVisible(self.fuzziness, SETTINGS["fuzziness"].applies_to(method))
        self._first.setRowVisible(self.theta, uses_theta(start_override))
        rows: dict[QWidget, bool] = {
            self.distance: len(method.distances) > 1,
            self.updates: SETTINGS["update"].applies_to(method),
            self.gamma: SETTINGS["gamma"].applies_to(method),
            self.seed: seeded,
            self.tol: settings.tol is not None,
            self.fill: numeric and not picture,
        }
        for control, shown in rows.items():
            if control.isHidden() == shown:
                self._rest.setRowVisible(control, shown)

    def _pixel_features_chosen(self, _value: object) -> None:
        self.model.preparer.set_pixel_features(self.colour_space.value, self.position.value)

    def _start_chosen(self, start: str) -> None:
        if start == _GIVEN:
            self._type_centres.trigger()
            self.invalidate()
        else:
            self.model.configure(init=start)

    def _stop_chosen(self, measure: str) -> None:
        tol = self.model.settings.tol
        self.model.configure(
            tol=(0.1 if tol is None else tol) if measure else None, tol_on=measure or "J"
        )

    def _decimal(self, name: str, title: str) -> QLineEdit:
        field = with_accessible_name(QLineEdit(), name, title)

        def entered() -> None:
            if field.isModified():
                field.setModified(False)
                try:
                    value = _typed(field.text().strip())
                    checked = None if value is None else SETTINGS[name].checked(value)
                    self.model.configure(**{name: checked})
                except Refusal as refusal:
                    self.model.refuse(refusal)
                self.invalidate()

        field.editingFinished.connect(entered)
        return field


def _typed(text: str) -> float | None:
    """None for an empty field."""
    if not text:
        return None
    if (value := typed_number(text)) is None or not math.isfinite(float(value)):
        raise Refusal(tr("“{text}” is not a number.", text=text))
    return float(value)


def _form() -> QFormLayout:
    form = QFormLayout()
    form.setContentsMargins(0, 0, 0, 0)
    form.setVerticalSpacing(4)
    form.setFieldGrowthPolicy(form.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return form
