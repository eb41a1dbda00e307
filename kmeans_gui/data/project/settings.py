"""Everything that decides a clustering, apart from the data.

Each field is the one declaration of a setting. The command line, the API, the project file, the
reproducing script, the report and the cache keys all read it.
"""

from dataclasses import dataclass

from kmeans_gui.data.declaration import Affects, declared, option
from kmeans_gui.data.features.matrix import FILLINGS
from kmeans_gui.data.features.transforms import SCALES
from kmeans_gui.data.project.start_choices import BEST, STARTS
from kmeans_gui.data.value_kinds import (
    Centres,
    ListOf,
    NameOrNumber,
    OneOf,
    OnOff,
    RealNumber,
    TypedList,
    ValueKind,
    WholeNumber,
)
from kmeans_gui.engine.methods.method import BATCH
from kmeans_gui.engine.methods.method_registry import DISTANCES, METHODS, UPDATES
from kmeans_gui.engine.problem import MAX_K
from kmeans_gui.i18n.messages import mark

MOST_EFFORT = 256

GIVEN_STARTS = {
    "centres": mark("Given centres"),
    "start_rows": mark("Given rows"),
    "start_labels": mark("Given partition"),
}
"""The settings that each replace the start rule, with their titles."""


@dataclass(frozen=True)
class Settings:
    """At most one of `centres`, `start_rows` and `start_labels` is set, and overrides `init`.

    Centres are in the data's units. Rows and labels are held as numbers from 1.
    """

    k: int = option(
        3,
        WholeNumber(1, MAX_K),
        Affects.RUN,
        "the number of clusters",
        refusal=mark("k must be a whole number from 1 to {most}."),
    )
    init: str = option(
        "kmeans++", OneOf(STARTS, checked_by_engine=True), Affects.START, "the start"
    )
    centres: Centres | None = option(
        None, ValueKind(), Affects.GIVEN_START, 'starts in data units, such as "4,3;5,3"'
    )
    start_rows: tuple[int, ...] | None = option(
        None,
        TypedList(NameOrNumber(), "ROWS"),
        Affects.GIVEN_START,
        "the rows to start from, by name or number, such as A1,B1,C1",
    )
    start_labels: tuple[int, ...] | None = option(
        None,
        TypedList(NameOrNumber(), "LABELS"),
        Affects.GIVEN_START,
        'a partition to start from and score, such as 1,1,2,2 or "{A,B} {C,D}"',
    )
    theta: float | None = option(
        None,
        RealNumber(above=0, metavar="T"),
        Affects.GIVEN_START,
        "sets k: the start maxmin adds centres while a row is farther from them than T times "
        "the distance between the first two",
        title="θ",
        refusal=mark("θ must be a number above 0."),
    )
    seed: int = option(
        0,
        WholeNumber(0),
        Affects.START,
        title=mark("Seed"),
        refusal=mark("The seed must be a whole number, 0 or more."),
        always_reported=True,
    )
    effort: int = option(
        1,
        WholeNumber(1, MOST_EFFORT),
        Affects.START,
        "how many searches the start best makes; the lowest J is kept",
        title=mark("Search effort"),
    )
    scale: str = option(
        "none",
        OneOf(SCALES),
        Affects.FEATURES,
        title=mark("Scaling"),
        refusal=mark("There is no scaling “{name}”. Use one of: {all}."),
        always_reported=True,
    )
    fill_gaps: bool = option(
        False,
        OnOff(),
        Affects.FEATURES,
        "with the column's mean, or as --fill-with says",
        title=mark("Fill gaps"),
    )
    fill_with: str = option(
        "mean",
        OneOf(FILLINGS),
        Affects.FEATURES,
        "it implies --fill-gaps",
        title=mark("Fill gaps with"),
    )
    max_iter: int = option(
        300,
        WholeNumber(1, most_offered=100_000),
        Affects.STOP_RULE,
        "the iteration cap",
        title=mark("Most iterations"),
        refusal=mark("The most iterations must be a whole number, 1 or more."),
        always_reported=True,
    )
    tol: float | None = option(
        None,
        RealNumber(least=0),
        Affects.STOP_RULE,
        "stop once J or E drops by at most this",
        refusal=mark("The tolerance must be a number, 0 or more."),
    )
    tol_on: str = option(
        "J",
        OneOf(("J", "E"), str.upper),
        Affects.STOP_RULE,
        refusal=mark("The tolerance must apply to J or to E."),
    )
    method: str = option("kmeans", OneOf(METHODS, checked_by_engine=True), Affects.PROBLEM)
    distance: str | None = option(
        None,
        OneOf(DISTANCES, checked_by_engine=True),
        Affects.PROBLEM,
        "for kmeans and kmedoids; with matrix, the table holds the distances between its rows",
        used_by=lambda method: bool(method.distances),
    )
    gamma: float | None = option(
        None,
        RealNumber(above=0),
        Affects.PROBLEM,
        "the weight of a mismatch, for kprototypes",
        title="γ",
        refusal=mark("γ must be a number above 0."),
        used_by=lambda method: method.has_gamma,
    )
    fuzziness: float | None = option(
        None,
        RealNumber(above=1, metavar="M"),
        Affects.PROBLEM,
        "the exponent m, for fuzzy; default 2",
        title=mark("Fuzziness m"),
        used_by=lambda method: method.default_fuzziness is not None,
    )
    update: str = option(
        BATCH,
        OneOf(UPDATES),
        Affects.PROBLEM,
        "sequential updates the means after each row that moves, for kmeans",
        title=mark("Mean update"),
        used_by=lambda method: len(method.updates) > 1,
    )

    @property
    def start_is_given(self) -> bool:
        return given_start_title(self) is not None

    @property
    def searches(self) -> bool:
        """Whether the run starts from the result of a search for the best clustering."""
        return self.init == BEST and not self.start_is_given


@dataclass(frozen=True)
class ColumnChoice:
    """Options that set the columns' roles. A project keeps those in its table."""

    columns: tuple[str | int, ...] | None = option(
        None, ListOf(NameOrNumber()), Affects.TABLE, "names, or numbers from 1"
    )
    categories: tuple[str | int, ...] = option(
        (), ListOf(NameOrNumber()), Affects.TABLE, "columns whose numbers are categories"
    )


def given_start_title(settings: Settings) -> str | None:
    given = (title for name, title in GIVEN_STARTS.items() if getattr(settings, name) is not None)
    return next(given, None)


SETTINGS = declared(Settings)
COLUMN_OPTIONS = declared(ColumnChoice)
