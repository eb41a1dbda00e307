"""From a table and settings to the problem that the engine solves."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.data.declaration import Affects, values_for
from kmeans_gui.data.features.diagnosis import costly_gaps
from kmeans_gui.data.features.distance_matrix import DistanceMatrix, matrix_columns
from kmeans_gui.data.features.matrix import FeatureMatrix, build_features, same_features
from kmeans_gui.data.project.settings import Settings
from kmeans_gui.data.table.column_types import is_whole
from kmeans_gui.data.table.table import Role, Table
from kmeans_gui.engine.distances.matrix_metric import MATRIX
from kmeans_gui.engine.methods.method import Method
from kmeans_gui.engine.methods.method_registry import METHODS, method_named
from kmeans_gui.engine.problem import Problem
from kmeans_gui.engine.run import StopRule
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import in_turn, tr
from kmeans_gui.progress import Progress, unwatched

_MOST_NAMES_COMPARED = 1000
_Scalar = TypeVar("_Scalar", bound=np.generic)


@dataclass(frozen=True, eq=False)
class PreparedData:
    """What is clustered, and by which method. Runs of any k and start can share one."""

    table: Table
    features: FeatureMatrix
    problem: Problem
    recipe: dict[str, object] = field(repr=False)
    """The settings that the features and the problem were made with."""

    @classmethod
    def of(
        cls, table: Table, settings: Settings, features: FeatureMatrix | None = None
    ) -> "PreparedData":
        features = features or features_for(table, settings)
        if len(features.points) < settings.k and (gaps := costly_gaps(features)):
            left = (
                tr("Too few rows are left. Fill the gaps, or ignore that column.")
                if len(features.points)
                else tr("Every row has a gap in a feature. Fill the gaps, or ignore that column.")
            )
            raise Refusal(in_turn([gaps.sentence(features), left]))
        if not len(features.points):
            raise Refusal(
                tr("Every row is excluded. Include some again.")
                if table.rows
                else tr("There are no points yet. Draw some, paste a table or open a file.")
            )
        own = values_for(settings, Affects.PROBLEM)
        problem = Problem(features.points, categorical=features.categorical, **own)
        return cls(table, features, problem, _recipe(settings))

    def fits(self, table: Table, settings: Settings) -> bool:
        """Whether this table and these settings give the same features and problem."""
        return _recipe(settings) == self.recipe and same_features(
            self.table, table, self.method.columns(settings.distance)
        )

    def on(self, table: Table) -> "PreparedData":
        """The same features and problem, with a later version of the table that `fits`."""
        if table is self.table:
            return self
        return replace(self, table=table, features=self.features.on(table))

    @property
    def method(self) -> Method:
        return self.problem.method

    def per_row(self, values: NDArray[_Scalar], missing: float) -> NDArray[_Scalar]:
        """Spread one value for each point over the table's rows."""
        if not self.features.left_out:
            return values
        spread = np.full(self.table.rows, missing, values.dtype)
        spread[self.features.rows] = values
        return spread

    def row_title(self, point: int) -> str:
        """A point's name, if that is enough to tell it by; else its number from 1 too."""
        row = int(self.features.rows[point])
        name = self.table.row_name(row)
        if name in ("", str(row + 1)):
            return str(row + 1)
        return name if self._names_suffice and not name.isdigit() else f"{row + 1} ({name})"

    @cached_property
    def _names_suffice(self) -> bool:
        """In a long table a row is found by its number."""
        rows = self.table.rows
        return (
            rows <= _MOST_NAMES_COMPARED and len(set(map(self.table.row_name, range(rows)))) == rows
        )


def features_for(table: Table, settings: Settings, progress: Progress = unwatched) -> FeatureMatrix:
    takes = method_named(settings.method).columns(settings.distance)
    features = build_features(
        table, takes, progress=progress, **values_for(settings, Affects.FEATURES)
    )
    return DistanceMatrix.of(features) if settings.distance == MATRIX else features


def may_be_distances(table: Table, settings: Settings) -> bool:
    """Whether the table looks like a distance matrix, and no distance has been chosen."""
    takes_numbers = method_named(settings.method).columns(None) == "numbers"
    return settings.distance is None and takes_numbers and bool(matrix_columns(table))


def fitting_methods(table: Table) -> list[str]:
    """The methods that can use some of the table's features, with one distance or another."""
    numbers = [table.columns[index] for index in table.with_role(Role.FEATURE)]
    categories = bool(table.with_role(Role.CATEGORY))
    fits = {
        "numbers": bool(numbers),
        # Whole numbers may be codes for categories; measurements are not.
        "categories": categories or all(is_whole(column) for column in numbers),
        "mixed": categories and bool(numbers),
    }
    return [
        name
        for name, method in METHODS.items()
        if any(fits[method.columns(distance)] for distance in method.distances)
        or (categories and len(method.distances) > 1)
    ]


def better_method(table: Table, settings: Settings) -> Method | None:
    """A method that would use the categories, if they are most of the table and left out."""
    numbers, categories = (len(table.with_role(role)) for role in (Role.FEATURE, Role.CATEGORY))
    if (
        categories <= numbers
        or method_named(settings.method).columns(settings.distance) != "numbers"
    ):
        return None
    takes = "mixed" if numbers else "categories"
    return next((method for method in METHODS.values() if method.columns(None) == takes), None)


def likely_years(features: FeatureMatrix) -> list[int]:
    """The table's columns, among three or more features, that seem to hold calendar years."""
    return features.cached(_likely_years, unwatched)


def _likely_years(features: FeatureMatrix, _progress: Progress) -> list[int]:
    sample = features.to_units(features.points[:: 1 + len(features.points) // 200])
    if min(sample.shape) < 3:
        return []
    years = ((abs(sample - 2000) <= 60) & (abs(sample - sample.round()) < 1e-6)).all(axis=0)
    return [features.columns[place] for place in np.flatnonzero(years & ~features.categorical)]


def suited(table: Table, settings: Settings) -> Settings:
    """With k lowered to what a table of very few rows allows."""
    few = 0 < table.rows < settings.k and not settings.start_is_given
    return replace(settings, k=table.rows) if few else settings


def stop_rule(settings: Settings) -> StopRule:
    return StopRule(**values_for(settings, Affects.STOP_RULE))


def _recipe(settings: Settings) -> dict[str, object]:
    return values_for(settings, Affects.FEATURES, Affects.PROBLEM)
