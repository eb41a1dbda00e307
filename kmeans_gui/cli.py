"""The command line: `kmeans-gui [FILE]`, `kmeans-gui run` and `kmeans-gui sweep`."""

import argparse
import atexit
import gc
import io
import re
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NoReturn

from kmeans_gui import __version__
from kmeans_gui.data.readers.options import Ambiguous
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr

if TYPE_CHECKING:
    from kmeans_gui.export.figures.style import FigureStyle

_OPTIONS = (
    *("seed", "max_iter", "tol", "tol_on", "method", "distance", "gamma", "scale", "fill_gaps"),
    *("columns", "categories", "separator", "decimal", "encoding", "header", "sheet"),
)
_STYLE_OPTIONS = ("dpi", "title", "x_label", "y_label", "legend", "legend_texts", "print_style")
_SEPARATORS = {"tab": "\t", "\\t": "\t", "space": " "}


class _Parser(argparse.ArgumentParser):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        # Centres such as "-4,3;5,3" are a value, not an unknown option.
        self._negative_number_matcher = re.compile(r"-\.?\d")

    def error(self, message: str) -> NoReturn:
        raise Refusal(message)


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        if words and words[0] in ("run", "sweep"):
            if argv is None:
                _collect_seldom()
            arguments = _command_parser(words[0]).parse_args(words[1:])
            if arguments.language:
                from kmeans_gui.i18n.language import set_language

                set_language(arguments.language)
            (_run if words[0] == "run" else _sweep)(arguments)
            return 0
        file = _window_parser().parse_args(words).file
        from kmeans_gui.app import launch

        return launch(file)
    except Refusal as refusal:
        print("kmeans-gui:", *str(refusal).splitlines(), *_remedy(refusal), file=sys.stderr)
        return 2
    except BrokenPipeError:
        sys.stdout = io.StringIO()  # Or Python complains again as it flushes at exit.
        return 0
    except KeyboardInterrupt:
        return 130


def _collect_seldom() -> None:
    """Searching libraries' objects for garbage, and again at exit, is a fifth of a short job."""
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)


def _remedy(refusal: Refusal) -> list[str]:
    """The option that answers the reader's question."""
    if not isinstance(refusal, Ambiguous):
        return []
    choices = ['"tab"' if choice == "\t" else f'"{choice}"' for choice in refusal.choices]
    option = f"--{refusal.option}"
    return [tr("Give {option} one of: {choices}", option=option, choices=" ".join(choices))]


def _run(arguments: argparse.Namespace) -> None:
    from kmeans_gui import api
    from kmeans_gui.data.readers.typed.clipboard import parse_centres
    from kmeans_gui.export.console import result_json, result_text

    _check_outputs(arguments)
    init = arguments.init if arguments.centres is None else parse_centres(arguments.centres)
    result = api.cluster(arguments.file, arguments.k, init, **_options(arguments))
    _write(result, arguments)
    print(result_json(result) if arguments.json else result_text(result))


def _sweep(arguments: argparse.Namespace) -> None:
    from kmeans_gui import api
    from kmeans_gui.export.console import sweep_json, sweep_text

    _check_outputs(arguments)
    options = _options(arguments) | {"centres": arguments.centres}
    sweep = api.sweep(arguments.file, arguments.k, arguments.init, **options)
    if arguments.gap:
        sweep = sweep.with_gaps()
    _write(sweep, arguments)
    print(sweep_json(sweep) if arguments.json else sweep_text(sweep))


def _options(arguments: argparse.Namespace) -> dict[str, Any]:
    return {name: getattr(arguments, name) for name in _OPTIONS}


def _check_outputs(arguments: argparse.Namespace) -> None:
    """Refuse a bad --out before the work, not after it."""
    for path, _ in _outputs(arguments):
        from kmeans_gui.export.formats import check_target

        _style(arguments).check()
        check_target(path, arguments.file)


def _write(found: Any, arguments: argparse.Namespace) -> None:
    from kmeans_gui.export.snapshot import ExportSnapshot

    snapshot = ExportSnapshot.of(found, arguments.axes)
    for path, what in _outputs(arguments):
        from kmeans_gui.export.formats import write

        write(snapshot, path, what=what, style=_style(arguments))


def _outputs(arguments: argparse.Namespace) -> list[tuple[str, str | None]]:
    wanted = arguments.out, arguments.report, arguments.figure, arguments.table
    if not any(wanted):
        return []
    from kmeans_gui.export.formats import plan

    return plan(*wanted)


def _style(arguments: argparse.Namespace) -> "FigureStyle":
    from kmeans_gui.export.figures.style import FigureStyle

    given = {name: getattr(arguments, name) for name in _STYLE_OPTIONS}
    return FigureStyle(*arguments.size, **{name: v for name, v in given.items() if v is not None})


def _size(text: str) -> tuple[float, float]:
    if sides := re.fullmatch(r"(\d+(?:\.\d+)?) ?[x×] ?(\d+(?:\.\d+)?)", text.lower()):
        return float(sides[1]), float(sides[2])
    raise argparse.ArgumentTypeError("give the width and height in centimetres, such as 16x10")


def _names(text: str) -> list[str]:
    """Split at commas, but for those within double quotes."""
    found = re.findall(r'"((?:[^"]|"")*)"|([^,，]+)', text)
    return [quoted.replace('""', '"') or plain for quoted, plain in found] or [text]


def _k_values(text: str) -> Sequence[int]:
    if ends := re.fullmatch(r"\s*(\d{1,9})\s*(?:\.\.|-|:)\s*(\d{1,9})\s*", text):
        return range(int(ends[1]), int(ends[2]) + 1)
    if re.fullmatch(r"\d{1,9}(,\s*\d{1,9})+", text):
        return [int(k) for k in text.split(",")]
    raise argparse.ArgumentTypeError("give a range such as 1..10, or a list such as 2,4,8")


def _window_parser() -> _Parser:
    parser = _Parser(
        prog="kmeans-gui",
        usage="%(prog)s [FILE]\n       %(prog)s run FILE -k K [options]\n"
        "       %(prog)s sweep FILE --k 1..10 [options]",
        description="A k-means workbench. Without a command, it opens the window.",
        epilog="See `kmeans-gui run --help` and `kmeans-gui sweep --help`.",
    )
    parser.add_argument("file", nargs="?", metavar="FILE", help="a table or a .kmeans project")
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    return parser


def _command_parser(command: str) -> _Parser:
    from kmeans_gui.data.features.matrix import SCALES
    from kmeans_gui.engine.methods.method_registry import DISTANCES, METHODS
    from kmeans_gui.engine.starts.rules import STARTS
    from kmeans_gui.export.figures.figure_catalogue import FIGURES, PARABOLA
    from kmeans_gui.export.tabular.table_catalogue import TABLES

    parser = _Parser(prog=f"kmeans-gui {command}")
    add = parser.add_argument
    add("file", metavar="FILE", help="a table or a .kmeans project")
    if command == "run":
        add("-k", "--k", type=int, help="the number of clusters")
    else:
        add("-k", "--k", type=_k_values, default=range(1, 11), help="such as 1..10, the default")
        add("--gap", action="store_true", help="also compute the gap statistic")

    group = parser.add_argument_group("clustering")
    start = group.add_mutually_exclusive_group()
    start.add_argument("--init", choices=STARTS, type=str.lower, help="the start; default best")
    start.add_argument("--centres", "--centers", help='starts in data units, such as "4,3;5,3"')
    add = group.add_argument
    add("--seed", type=int, metavar="N", help="default 0")
    add("--max-iter", type=int, metavar="N", help="the iteration cap; default 300")
    add("--tol", type=float, metavar="X", help="stop once J or E drops by at most this")
    add("--tol-on", choices=("J", "E"), type=str.upper, help="default J")
    add("--method", choices=METHODS, type=str.lower, help="default kmeans")
    add("--distance", choices=DISTANCES, type=str.lower, help="for kmedoids")
    add("--gamma", type=float, metavar="X", help="the weight of a mismatch, for kprototypes")

    add = parser.add_argument_group("data").add_argument
    add("--columns", type=_names, metavar="A,B", help="names, or numbers from 1")
    add("--categories", type=_names, metavar="A,B", help="columns whose numbers are categories")
    add("--scale", choices=SCALES, type=str.lower, help="default none")
    add("--fill-gaps", action=argparse.BooleanOptionalAction, help="with the column's mean")
    add("--separator", type=lambda text: _SEPARATORS.get(text, text), help="a mark, tab or space")
    add("--decimal", choices=(".", ","), metavar="MARK", help="a point or a comma")
    add("--encoding", help="such as utf-8, gbk or big5")
    add("--header", type=int, metavar="LINE", help="the line of the column names; 0 for none")
    add("--sheet", help="a workbook's sheet, by name or number")

    add = parser.add_argument_group("output").add_argument
    add("--language", choices=("en", "zh_CN", "zh_TW"), help="of messages and exports; default en")
    add("--json", action="store_true", help="print the result as JSON")
    add("--out", action="append", default=[], metavar="FILE", help="a format by its suffix")
    figures = [name for name in FIGURES if name != PARABOLA]
    add("--figure", choices=figures, metavar="NAME", help="for .png, .svg, .pdf: %(choices)s")
    add("--table", choices=TABLES, metavar="NAME", help="for .csv: %(choices)s")
    add("--report", action="store_true", help="make the .pdf the report")
    add("--axes", type=_names, metavar="X,Y", help="the scatter's columns, by name")
    add("--size", type=_size, default=(), metavar="WxH", help="in centimetres; default 16x10")
    add("--dpi", type=int, metavar="N", help="default 200")
    add("--title", metavar="TEXT", help="of a figure or a report")
    add("--x-label", metavar="TEXT")
    add("--y-label", metavar="TEXT")
    add("--legend-texts", type=_names, metavar="A,B", help="for the legend's entries, in order")
    add("--no-legend", action="store_false", dest="legend")
    add("--print-style", action="store_true", help="greys, with a marker for each cluster")
    return parser
