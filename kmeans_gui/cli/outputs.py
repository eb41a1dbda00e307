"""The options that say what a command prints and which files it writes."""

import argparse
import re
from dataclasses import fields, replace
from typing import TYPE_CHECKING

from kmeans_gui.cli.command_line import CommandLine, parser_of
from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.sweeps.k_sweep import Sweep
from kmeans_gui.data.value_kinds import AnyText, ListOf
from kmeans_gui.export.figures.figure_catalogue import FIGURES, PARABOLA
from kmeans_gui.export.figures.style import FigureStyle
from kmeans_gui.export.report.options import SECTIONS, ReportOptions
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.export.table_catalogue import TABLES

if TYPE_CHECKING:
    from argparse import _ActionsContainer as Group

_STYLE_OPTIONS = [each.name for each in fields(FigureStyle) if each.name not in ("width", "height")]


def add_printing_options(group: "Group") -> None:
    add = group.add_argument
    add("--language", choices=("en", "zh_CN", "zh_TW"), help="of messages and exports; default en")
    add("--json", action="store_true", help="print the result as JSON")


def add_output_options(line: CommandLine) -> None:
    group = line.add_argument_group("output")
    add_printing_options(group)
    add, names = group.add_argument, parser_of(ListOf(AnyText()))
    add("--out", action="append", default=[], metavar="FILE", help="a format by its suffix")
    figures = [name for name in FIGURES if name != PARABOLA]
    add("--figure", choices=figures, metavar="NAME", help="for .png, .svg, .pdf: %(choices)s")
    add("--table", choices=TABLES, metavar="NAME", help="for .csv: %(choices)s")
    add("--report", action="store_true", help="make the .pdf the report")
    add("--sections", type=names, metavar="A,B", help=f"of the report: {', '.join(SECTIONS)}")
    add("--plain-distances", action="store_true", help="in the working, instead of their squares")
    add("--author", default="", metavar="TEXT", help="of the report")
    add("--student-number", default="", metavar="TEXT", help="for the report")
    add("--row-names", action=argparse.BooleanOptionalAction, help="beside the scatter's points")
    add("--axes", type=names, metavar="X,Y[,Z]", help="the scatter's columns, or PC1 to PC3")
    add("--size", type=_size, default=(), metavar="WxH", help="in centimetres; default 16x10")
    add("--dpi", type=int, metavar="N", help="default 200")
    add("--title", metavar="TEXT", help="of a figure or a report")
    add("--x-label", metavar="TEXT")
    add("--y-label", metavar="TEXT")
    for axis in "xy":
        add(f"--{axis}-limits", type=_limits, metavar="LOW,HIGH", help="either may be empty")
    add("--legend-texts", type=names, metavar="A,B", help="for the legend's entries, in order")
    add("--no-legend", action="store_false", dest="legend")
    add("--print-style", action="store_true", help="greys, with a marker for each cluster")


def check_outputs(arguments: argparse.Namespace) -> None:
    """Refuse a bad --out before the work, not after it."""
    for path, _ in _outputs(arguments):
        from kmeans_gui.export.formats import check_target

        _style(arguments).check()
        _report(arguments).check()
        check_target(path, arguments.file)


def write_outputs(found: Result | Sweep, arguments: argparse.Namespace) -> None:
    snapshot = ExportSnapshot.of(found, arguments.axes, arguments.row_names)
    snapshot = replace(snapshot, plain_distances=arguments.plain_distances)
    for path, what in _outputs(arguments):
        from kmeans_gui.export.formats import write

        write(snapshot, path, what=what, style=_style(arguments), report=_report(arguments))


def _outputs(arguments: argparse.Namespace) -> list[tuple[str, str | None]]:
    wanted = arguments.out, arguments.report, arguments.figure, arguments.table
    if not any(wanted):
        return []
    from kmeans_gui.export.formats import plan

    return plan(*wanted)


def _style(arguments: argparse.Namespace) -> FigureStyle:
    given = {name: getattr(arguments, name) for name in _STYLE_OPTIONS}
    return FigureStyle(*arguments.size, **{name: v for name, v in given.items() if v is not None})


def _report(arguments: argparse.Namespace) -> ReportOptions:
    return ReportOptions(arguments.sections, arguments.author, arguments.student_number)


def _limits(text: str) -> tuple[float | None, float | None]:
    try:
        low, high = (float(end) if end.strip() else None for end in text.split(","))
    except ValueError:
        raise argparse.ArgumentTypeError("give two numbers, such as 0,100 or 0,") from None
    return low, high


def _size(text: str) -> tuple[float, float]:
    if sides := re.fullmatch(r"(\d+(?:\.\d+)?) ?[x×] ?(\d+(?:\.\d+)?)", text.lower()):
        return float(sides[1]), float(sides[2])
    raise argparse.ArgumentTypeError("give the width and height in centimetres, such as 16x10")
