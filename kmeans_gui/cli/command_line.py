"""Reading a command's arguments. The options are those declared in the settings."""

import argparse
import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NoReturn

from kmeans_gui.data.declaration import Affects, Option
from kmeans_gui.data.value_kinds import OnOff, ValueKind
from kmeans_gui.errors import Refusal

if TYPE_CHECKING:
    from argparse import _ActionsContainer as Group


class CommandLine(argparse.ArgumentParser):
    """A command adds its arguments, then calls `read`. A mistake in them is a `Refusal`."""

    def __init__(self, words: Sequence[str], **described: Any) -> None:
        super().__init__(**described)
        self._words = words
        # Centres such as "-4,3;5,3" are a value, not an unknown option.
        self._negative_number_matcher = re.compile(r"-\.?\d")

    def error(self, message: str) -> NoReturn:
        raise Refusal(message)

    def read(self) -> argparse.Namespace:
        arguments = self.parse_args(self._words)
        if getattr(arguments, "language", None):
            from kmeans_gui.i18n.language import set_language

            set_language(arguments.language)
        return arguments

    def add_file(self, nargs: str | None = None) -> None:
        self.add_argument(
            "file", nargs=nargs, metavar="FILE", help="a table, a picture or a .kmeans project"
        )

    def add_clustering_options(self) -> None:
        """All that `cluster` takes except k, which is a number or a range as the command needs."""
        from kmeans_gui.clustering.prepare import OPTIONS

        clustering, data = self.add_argument_group("clustering"), self.add_argument_group("data")
        start = clustering.add_mutually_exclusive_group()
        # A command, unlike the window, finds the best clustering unless it is told otherwise.
        add_option(start, OPTIONS["init"], default="best")
        groups: dict[Affects, Group] = {
            Affects.TABLE: data,
            Affects.FEATURES: data,
        }
        for name, option in OPTIONS.items():
            if name not in ("k", "init"):
                # θ fixes k as given centres do, but it qualifies a start rule.
                replaces_rule = option.affects is Affects.GIVEN_START and name != "theta"
                add_option(
                    start if replaces_rule else groups.get(option.affects, clustering), option
                )


def add_option(group: "Group", option: Option, default: object = None) -> None:
    """`default` is only for the help. An option that is not given is None, so a project's holds."""
    kind, default = option.kind, default or option.default
    parts = [option.help]
    if default not in (None, ()) and default is not False:
        parts.append(f"default {kind.text(default)}")
    help_text = "; ".join(filter(None, parts)).replace("%", "%%") or None
    if isinstance(kind, OnOff):
        group.add_argument(option.flag, action=argparse.BooleanOptionalAction, help=help_text)
        return
    flags = dict.fromkeys([option.flag, option.flag.replace("centres", "centers")])
    group.add_argument(
        *flags, type=parser_of(kind), choices=kind.names, metavar=kind.metavar, help=help_text
    )


def parser_of(kind: ValueKind) -> Callable[[str], object]:
    def parse(text: str) -> object:
        try:
            return kind.parse(text)
        except ValueError:
            raise argparse.ArgumentTypeError(f"invalid {kind.noun} value: {text!r}") from None

    return parse


def clustering_options(arguments: argparse.Namespace) -> dict[str, Any]:
    """The values of `add_clustering_options`, with k, as keyword arguments for the API."""
    from kmeans_gui.clustering.prepare import OPTIONS

    return {name: getattr(arguments, name) for name in OPTIONS}
