"""Declaring an option once, as a dataclass field, for every interface to read."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, fields, replace
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, TypeVar

from kmeans_gui.data.value_kinds import OnOff, ValueKind
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import in_turn, tr

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

    from kmeans_gui.engine.methods.method import Method

T = TypeVar("T")
Options = TypeVar("Options", bound="DataclassInstance")


class Affects(Enum):
    """The first stage that reads an option. A change outdates that stage and those after it."""

    TABLE = auto()
    """How the file is read, or which columns are used."""
    FEATURES = auto()
    """Passed by name to `build_features`."""
    PROBLEM = auto()
    """Passed by name to `Problem`."""
    START = auto()
    """Which start a rule makes. The curve of best J and the comparison of starts ignore it."""
    GIVEN_START = auto()
    """A start that fixes k. It is dropped when k, the start rule or the columns change."""
    RUN = auto()
    """Anything else that makes another run."""
    STOP_RULE = auto()
    """Passed by name to `StopRule`. A project's run keeps its start when this changes."""


@dataclass(frozen=True)
class Option:
    name: str
    default: object
    kind: ValueKind
    affects: Affects
    help: str
    """For `--help`, in English."""
    title: str
    """For the report and for refusals. Without one, the report leaves the option out."""
    refusal: str
    """Replaces the kind's own sentence. It may use `{name}` (the value), `{most}` and `{all}`."""
    used_by: "Callable[[Method], bool] | None"
    """Makes it a method's own: other methods refuse it, and a change of method drops it."""
    always_reported: bool
    """Otherwise the report lists it only where it is not the default."""

    @property
    def flag(self) -> str:
        return "-k" if self.name == "k" else "--" + self.name.replace("_", "-")

    def applies_to(self, method: "Method") -> bool:
        return self.used_by is None or self.used_by(method)

    def checked(self, value: object) -> Any:
        """The value in its plain form, or a refusal that says what is wanted."""
        try:
            return self.kind.checked(value)
        except (ValueError, TypeError, OverflowError):
            raise self.refused(value) from None

    def refused(self, value: object) -> Refusal:
        if self.refusal:
            most, names = getattr(self.kind, "most", None), ", ".join(self.kind.names or ())
            return Refusal(tr(self.refusal, name=value, most=most, all=names))
        wrong = tr("The option {name} cannot be “{value}”.", name=self.name, value=value)
        return Refusal(in_turn([wrong, self.kind.wanted()]))

    def words(self, value: object) -> list[str]:
        """The option with this value, as the command line takes it."""
        if isinstance(self.kind, OnOff):
            return [self.flag if value else self.flag.replace("--", "--no-", 1)]
        text = self.kind.text(value)
        return [f"{self.flag}={text}"] if text.startswith("-") else [self.flag, text]


def option(
    default: T,
    kind: ValueKind,
    affects: Affects,
    help: str = "",
    *,
    title: str = "",
    refusal: str = "",
    used_by: "Callable[[Method], bool] | None" = None,
    always_reported: bool = False,
) -> T:
    """A dataclass field. `Option` explains the arguments."""
    declaration = Option("", default, kind, affects, help, title, refusal, used_by, always_reported)
    return field(default=default, metadata={"option": declaration})


def declared(owner: "type[DataclassInstance]") -> dict[str, Option]:
    """The options of a dataclass by name, in the order of its fields."""
    return {each.name: replace(each.metadata["option"], name=each.name) for each in fields(owner)}


def values_for(options: "DataclassInstance", *stages: Affects) -> dict[str, Any]:
    """The values, by name, of the options that affect these stages."""
    return {each.name: getattr(options, each.name) for each in _fields_for(options, stages)}


def with_defaults(options: Options, *stages: Affects) -> Options:
    """A copy in which the options that affect these stages have their defaults."""
    return replace(options, **{each.name: each.default for each in _fields_for(options, stages)})


def _fields_for(options: "DataclassInstance", stages: Collection[Affects]) -> list[Any]:
    return [each for each in fields(options) if each.metadata["option"].affects in stages]


def given_options(values: Mapping[str, object], known: Mapping[str, Option]) -> dict[str, Any]:
    """A caller's options, checked. None means that an option was not given."""
    refuse_unknown(values, known)
    return {name: known[name].checked(v) for name, v in values.items() if v is not None}


def refuse_unknown(names: Collection[str], known: Collection[str]) -> None:
    if unknown := [name for name in names if name not in known]:
        raise Refusal(
            tr(
                "There is no option “{name}”. Choose from {names}.",
                name=unknown[0],
                names=", ".join(known),
            )
        )
