"""A Python script and a command line that reproduce a snapshot."""

import json
import textwrap
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from kmeans_gui import __version__
from kmeans_gui.clustering.prepare import OPTIONS
from kmeans_gui.clustering.result import Result
from kmeans_gui.data.features.matrix import FeatureMatrix
from kmeans_gui.data.readers.typed.clipboard import parse_centres
from kmeans_gui.data.table.number_syntax import number_text
from kmeans_gui.data.table.row_lookup import row_words
from kmeans_gui.data.value_kinds import list_item
from kmeans_gui.engine.frames import Phase
from kmeans_gui.errors import Refusal
from kmeans_gui.export.reproduce.arguments import RerunArguments
from kmeans_gui.export.reproduce.script_data import fits_in_script, read_from_archive
from kmeans_gui.export.reproduce.shell import Arguments, one_line
from kmeans_gui.export.snapshot import ExportSnapshot
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress, portion, unwatched

_WIDTH = 88
_MOST_LITERALS = 5000
"""Python reads more values than this far faster from JSON than from source."""


def python_script(
    snapshot: ExportSnapshot,
    progress: Progress = unwatched,
    *,
    with_folder: bool = True,
    keep_data: Callable[[FeatureMatrix], str] | None = None,
) -> str:
    """Data that no file holds is written into the script.

    If it is too large for that, `keep_data` writes its archive and gives that file's name.
    """
    if callable(snapshot.settings.distance):
        raise Refusal(tr("A script cannot hold your distance function. Keep your own script."))
    rerun, result, features = (
        RerunArguments.of(snapshot, progress),
        snapshot.result,
        snapshot.prepared.features,
    )
    if rerun.file:
        imports, data = _from_file(rerun.file, with_folder)
    elif fits_in_script(features):
        imports, data = _written_out(features)
    elif keep_data:
        imports, data = _from_archive(features, keep_data(features))
    else:
        raise Refusal(
            tr(
                "This table is too large to copy inside a script. "
                "Export the script as a file, and the data is saved beside it."
            )
        )
    k = list(snapshot.sweep.wanted) if snapshot.sweep and not result else snapshot.settings.k
    named = {"k": k} | ({"init": rerun.init} if rerun.init else {}) | rerun.options
    arguments = ["data", *(f"{name}={_literal(value)}" for name, value in named.items())]
    if result is None:
        entry = "sweep"
        work = [_call("result = sweep", arguments), "for k, J in zip(result.k, result.J):"]
        work.append("    print(k, J)")
    else:
        entry = "cluster" if result.stop else "Run"
        work = _clustering(result, arguments)
    about = tr("Made by kmeans-gui {version}. Labels count from 0.", version=__version__)
    head = [f"# {about}", *imports, f"from kmeans_gui import {entry}"]
    return "\n".join([*head, "", *data, *work, ""])


def command_line(snapshot: ExportSnapshot, progress: Progress = unwatched) -> str | None:
    arguments = command(snapshot, progress)
    return one_line(arguments) if arguments else None


def command(snapshot: ExportSnapshot, progress: Progress = unwatched) -> Arguments | None:
    """None if no command can repeat it: the data is in no file, or the run is between iterations.

    It goes into documents that are handed on, so it names the file without the user's folders.
    """
    rerun = RerunArguments.of(snapshot, portion(progress, 0, 2))
    rerun, result = rerun.shortened(snapshot, portion(progress, 1, 2)), snapshot.result
    if rerun.file is None or callable(snapshot.settings.distance):
        return None
    options: dict[str, Any] = {"k": snapshot.settings.k}
    if isinstance(rerun.init, str):
        options["init"] = rerun.init
    elif rerun.init is not None:
        if (centres := _centres_text(rerun.init)) is None:
            return None
        options["centres"] = centres
    options |= rerun.options
    if numbers := options.get("start_rows"):
        options["start_rows"] = row_words(snapshot.prepared.table, [n - 1 for n in numbers])
    if result is None:
        assert snapshot.sweep is not None
        options["k"] = _ks_text(snapshot.sweep.wanted)
    elif not result.stop:
        frame = result.frame
        if frame.phase is not Phase.UPDATE or not result.history.stepper.ends_iteration(frame):
            return None
        options["max_iter"] = result.iterations
    file = "./" * rerun.file.name.startswith("-") + rerun.file.name
    given = [OPTIONS[name].words(value) for name, value in options.items()]
    return [["kmeans-gui", "run" if result else "sweep"], [file], *given]


def _clustering(result: Result, arguments: list[str]) -> list[str]:
    lines = [_call("result = cluster", arguments)]
    if not result.stop:
        lines = ["# " + tr("The run has not finished."), _call("run = Run", arguments)]
        lines.append(f"for _ in range({result.index}):")
        lines += ["    run.half_step()", "result = run.result"]
    if any(result.given_names):
        lines.append(f"result = result.named({result.given_names!r})")
    return [*lines, 'print("J =", result.J)', "print(result.centres)", "print(result.labels)"]


def _from_file(file: Path, with_folder: bool) -> tuple[list[str], list[str]]:
    """The path is absolute, but is written from `Path.home()` to hide the user's name."""
    file, home = file.absolute(), Path.home()
    if with_folder and file.is_relative_to(home):
        inside = file.relative_to(home).as_posix()
        return ["from pathlib import Path", ""], [f"data = Path.home() / {_literal(inside)}"]
    return [], [f"data = {_literal(str(file) if with_folder else file.name)}"]


def _from_archive(features: FeatureMatrix, archive: str) -> tuple[list[str], list[str]]:
    entries = [
        f"    {_literal(name)}: {read_from_archive(features, place)},"
        for place, name in enumerate(features.names)
    ]
    imports = ["from pathlib import Path", "", "import numpy as np", "import pandas as pd"]
    load = f"arrays = np.load(Path(__file__).with_name({_literal(archive)}))"
    return imports, [load, "data = pd.DataFrame({", *entries, "})"]


def _written_out(features: FeatureMatrix) -> tuple[list[str], list[str]]:
    """The imports and the lines that rebuild the clustered columns, gaps and all."""
    as_json = features.table.rows * len(features.columns) > _MOST_LITERALS
    entries = []
    for index, is_category in zip(features.columns, features.categorical, strict=True):
        column = features.table.columns[index].treated
        if not is_category:
            gaps = np.isnan(column.numbers)
            kind, cells = "float", np.where(gaps, np.array(None), column.numbers)
        else:
            codes, words = column.categories()
            kind, cells = "category", np.array(words, object)[codes]
        values = cells.tolist()
        text = f"json.loads({json.dumps(values)!r})" if as_json else _literal(values, indent=4)
        entries.append(f'    {_literal(column.name)}: pd.Series({text}, dtype="{kind}"),')
    imports = ["import json", ""] * as_json + ["import pandas as pd"]
    return imports, ["data = pd.DataFrame({", *entries, "})"]


def _call(start: str, arguments: list[str]) -> str:
    line = f"{start}({', '.join(arguments)})"
    if len(line) <= _WIDTH and "\n" not in line:
        return line
    return f"{start}(\n" + textwrap.indent(",\n".join(arguments), "    ") + ",\n)"


def _literal(value: Any, indent: int = 0) -> str:
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, str):
        plain = not {'"', "'"} & set(value)
        return f'"{repr(value)[1:-1]}"' if plain else repr(value)
    if not isinstance(value, list | tuple):
        return repr(value)
    lines = [""]
    for item in map(_literal, value):
        if lines[-1] and len(lines[-1]) + len(item) > _WIDTH - 12:
            lines.append("")
        lines[-1] += item + ", "
    if len(lines) == 1:
        return f"[{lines[0][:-2]}]"
    margin = "\n" + " " * indent
    return "[" + "".join(f"{margin}    {line.rstrip()}" for line in lines) + margin + "]"


def _field(value: float | str) -> str:
    return list_item(value) if isinstance(value, str) else number_text(value)


def _centres_text(centres: list[list[float | str]]) -> str | None:
    """None if the command line would read it as other centres, as odd category names may be."""
    text = ";".join(",".join(map(_field, centre)) for centre in centres)
    try:
        read = parse_centres(text)
    except Refusal:
        return None
    return text if ";".join(",".join(map(_field, centre)) for centre in read) == text else None


def _ks_text(ks: tuple[int, ...]) -> str:
    unbroken = len(ks) == ks[-1] - ks[0] + 1
    return f"{ks[0]}..{ks[-1]}" if unbroken else ",".join(map(str, ks))
