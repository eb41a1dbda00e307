"""The tables that the window shows and the exports write."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

import numpy as np

from kmeans_gui.analysis.chart import Floats, Ints
from kmeans_gui.analysis.curves import GAP, criterion_title
from kmeans_gui.analysis.narration import step_title
from kmeans_gui.analysis.numerals import number
from kmeans_gui.analysis.result import Result
from kmeans_gui.analysis.sweep import Sweep
from kmeans_gui.data.table import Column, Role, Table
from kmeans_gui.engine.frames import Phase
from kmeans_gui.engine.methods import Method
from kmeans_gui.messages import tr

Mark = Literal["best", "flag"]


@dataclass(frozen=True, eq=False)
class Sheet:
    """The first `typed` columns are the user's, shown as typed; computed ones are rounded.

    `swatches` gives each row's cluster (-1 for none), whose colour goes beside `swatch_column`.
    `marks` picks out cells by (row, column). `tips` are fuller headers, by column.
    """

    title: str
    columns: tuple[Column, ...]
    typed: int = 0
    swatches: Ints | None = None
    swatch_column: int = 0
    marks: Mapping[tuple[int, int], Mark] = field(default_factory=dict)
    tips: Mapping[int, str] = field(default_factory=dict)

    @property
    def rows(self) -> int:
        return len(self.columns[0]) if self.columns else 0

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    def locate(self, row: int) -> tuple["Sheet", int]:
        """As `Pages.locate`: a sheet is its own one page."""
        return self, row

    def text(self, row: int, column: int) -> str:
        cells = self.columns[column]
        if column < self.typed or not cells.is_numeric:
            return cells.text(row)
        value = float(cells.numbers[row])
        return "" if np.isnan(value) else number(value)


def numbers(name: str, values: Any) -> Column:
    """A computed column; None and NaN are blanks."""
    return Column.of_numbers(name, np.asarray(values, dtype=float), Role.IGNORED)


def words(name: str, texts: Iterable[str]) -> Column:
    return Column.of_text(name, texts, Role.IGNORED)


def coordinates(names: Sequence[str], centres: np.ndarray) -> list[Column]:
    """(m, d) centres in the data's units as columns, categories by name."""
    return [
        (words if len(cells) and isinstance(cells[0], str) else numbers)(name, cells)
        for name, cells in zip(names, centres.T, strict=True)
    ]


def distinct(columns: Iterable[Column]) -> tuple[Column, ...]:
    """The columns, any later one renamed that would pass for an earlier one."""
    seen: set[str] = set()
    kept = []
    for column in columns:
        name, count = column.name, 1
        while name.casefold() in seen:
            count += 1
            name = f"{column.name} ({count})"
        seen.add(name.casefold())
        kept.append(column if count == 1 else replace(column, name=name))
    return tuple(kept)


def table_sheet(table: Table) -> Sheet:
    return Sheet(tr("Points"), table.columns, len(table.columns))


def labelled_sheet(
    table: Table, labels: Ints, costs: Floats, result: Result, extra: Sequence[Column] = ()
) -> Sheet:
    """A table's rows, each with its label (-1 for none) and its term of J, by `result`."""
    counted = np.add(labels, 1, dtype=float)
    counted[labels < 0] = np.nan
    added = [numbers(tr("cluster"), counted)]
    if any(result.given_names):
        names = (*result.given_names, *[""] * result.k)
        added.append(Column.of_codes(tr("cluster name"), labels, names, Role.IGNORED))
    added += [numbers(tr(result.study.method.term), costs), *extra]
    typed = len(table.columns)
    columns = (*table.columns, *distinct([*table.columns, *added])[typed:])
    return Sheet(tr("Points"), columns, typed, labels, typed)


def points_sheet(result: Result, silhouettes: Floats | None = None) -> Sheet:
    """The original rows, in order, with what the run says of each."""
    study = result.study
    extra = []
    if silhouettes is not None:
        extra.append(numbers(tr("silhouette"), study.per_row(silhouettes, np.nan)))
    costs = study.per_row(result.costs, np.nan)
    return labelled_sheet(study.table, result.labels, costs, result, extra)


def marked_if_unfinished(sheet: Sheet, result: Result) -> Sheet:
    """With a last column that names the frame, if the run goes on beyond it.

    Unlike a line of comment, a column leaves a CSV readable by any program.
    """
    if result.stop:
        return sheet
    codes = np.zeros(sheet.rows, np.int32)
    frame = Column.of_codes(tr("unfinished run"), codes, (step_title(result),), Role.IGNORED)
    return replace(sheet, columns=(*sheet.columns, distinct([*sheet.columns, frame])[-1]))


def history_sheet(result: Result) -> Sheet:
    """A row for each centre at the start and after each iteration, with that iteration's totals."""
    k, study = result.k, result.study
    shown = [i for i, frame in enumerate(result.frames) if frame.phase is not Phase.ASSIGN]
    frames = [result.frames[index] for index in shown]
    clusters = np.tile(np.arange(k), len(shown))
    columns = [
        numbers(tr("iteration"), np.repeat([frame.iteration for frame in frames], k)),
        numbers(tr("cluster"), clusters + 1),
    ]
    if result.frame.medoids is not None:
        rows = [study.row_title(point) for frame in frames for point in frame.medoids or ()]
        columns.append(words(tr("medoid row"), rows))
    columns += coordinates(result.columns, np.vstack([result.centres_in(f) for f in frames]))
    changed = [frame.changed if frame.iteration else np.nan for frame in frames]
    title = tr("points changed") if result.frame.medoids is None else tr("points moved by the swap")
    columns.append(numbers(title, np.repeat(changed, k)))
    columns.append(numbers("J", np.repeat([result.history.J_at(index) for index in shown], k)))
    if "E" in study.method.scores:
        columns.append(numbers("E", np.repeat([result.history.E_at(index) for index in shown], k)))
    return Sheet(tr("Centres by iteration"), distinct(columns), 0, clusters, 1)


def sweep_sheet(sweep: Sweep, other: Sweep | None = None) -> Sheet:
    columns = [numbers("k", sweep.k), numbers("J", sweep.J)]
    blanks = [np.nan] * len(sweep.k)
    if other is not None:
        columns.append(numbers(f"J ({other.start_title})", [*other.J, *blanks][: len(blanks)]))
    columns += [numbers(criterion_title(name), sweep.values(name)) for name in sweep.criteria]
    if sweep.gaps:
        gaps, errors = zip(*sweep.gaps, strict=True)
        columns += [numbers(criterion_title(GAP), gaps), numbers(tr("Standard error"), errors)]
    marks: dict[tuple[int, int], Mark] = {}
    if sweep.complete and sweep.suggested_k in sweep.k:
        marks[sweep.k.index(sweep.suggested_k), 0] = "best"
    return Sheet(tr("Choose k"), tuple(columns), marks=marks)


@dataclass(frozen=True)
class Total:
    """One of the headline numbers, with its formula and its meaning."""

    symbol: str
    formula: str
    meaning: str
    value: float | None


def totals(result: Result | None, method: Method | None = None) -> list[Total]:
    """Without a result, those of `method` with no values."""
    method = result.study.method if result else method
    assert method is not None
    shown = [Total("J", method.formula, tr(method.objective), result.J if result else None)]
    if "E" in method.scores:
        shown.append(
            Total("E", "Σ‖x − c‖", tr("sum of unsquared distances"), result.E if result else None)
        )
    if "b" in method.scores:
        meaning = tr("sum of squared distances between all pairs of centres")
        shown.append(Total("b", "Σ‖cᵢ − cⱼ‖²", meaning, result.b if result else None))
    if "b_over_w" in method.scores:
        shown.append(
            Total("b/w", "b ÷ J", tr("quality ratio; w is J"), result.b_over_w if result else None)
        )
    return shown
