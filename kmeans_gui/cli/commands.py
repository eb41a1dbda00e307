"""The commands. Each adds its arguments, reads them, does its work and returns the exit status."""

import argparse
import json
import re
from collections.abc import Sequence
from pathlib import Path

from kmeans_gui import api
from kmeans_gui.cli.command_line import CommandLine, add_option, clustering_options, parser_of
from kmeans_gui.cli.outputs import (
    add_output_options,
    add_printing_options,
    check_outputs,
    write_outputs,
)
from kmeans_gui.clustering.prepare import load_unchecked
from kmeans_gui.clustering.result import Result
from kmeans_gui.clustering.summaries.new_rows import NewRows
from kmeans_gui.data.declaration import given_options
from kmeans_gui.data.project.project_file import SUFFIX
from kmeans_gui.data.project.settings import SETTINGS
from kmeans_gui.data.read_options import READ_OPTIONS, ReadOptions
from kmeans_gui.data.readers.typed.clipboard import parse_centres
from kmeans_gui.errors import Refusal
from kmeans_gui.export.console import (
    new_rows_record,
    new_rows_text,
    result_json,
    result_text,
    sweep_json,
    sweep_text,
)
from kmeans_gui.i18n.messages import tr
from kmeans_gui.tables.new_row_tables import assigned_table


def run(line: CommandLine) -> int:
    line.add_file()
    _add_k(line)
    line.add_argument(
        "--stability", action="store_true", help="also measure each cluster's bootstrap stability"
    )
    line.add_clustering_options()
    add_output_options(line)
    arguments = line.read()
    check_outputs(arguments)
    result = _clustered(arguments)
    if arguments.stability:
        result.measure_stability()
    write_outputs(result, arguments)
    print(result_json(result) if arguments.json else result_text(result))
    return 0


def sweep(line: CommandLine) -> int:
    line.add_file()
    add = line.add_argument
    add("-k", "--k", type=_k_values, default=range(1, 11), help="such as 1..10, the default")
    add("--gap", action="store_true", help="changes nothing: the gap statistic is always given")
    line.add_clustering_options()
    add_output_options(line)
    arguments = line.read()
    check_outputs(arguments)
    found = api.sweep(arguments.file, **clustering_options(arguments))
    write_outputs(found, arguments)
    print(sweep_json(found) if arguments.json else sweep_text(found))
    return 0


def assign(line: CommandLine) -> int:
    from kmeans_gui.export.formats import check_target, write_table

    line.add_argument("project", metavar="PROJECT", help=f"a {SUFFIX} project")
    line.add_argument("file", metavar="FILE", help="a table with the columns that were clustered")
    output, reading = line.add_argument_group("output"), line.add_argument_group("reading FILE")
    add_printing_options(output)
    output.add_argument("--out", metavar="FILE", help="the rows with their clusters: .csv or .xlsx")
    for option in READ_OPTIONS.values():
        add_option(reading, option)
    arguments = line.read()
    if Path(arguments.project).suffix.lower() != SUFFIX:
        raise Refusal(
            tr(
                "“{name}” is not a project. Give the project first, then the new file. "
                "The command run makes a project with --out NAME.kmeans.",
                name=arguments.project,
            )
        )
    if arguments.out:
        check_target(arguments.out, arguments.file)
    given = given_options({name: getattr(arguments, name) for name in READ_OPTIONS}, READ_OPTIONS)
    table = load_unchecked(arguments.file, ReadOptions(**given)).table
    new = NewRows.of(api.cluster(arguments.project), table)
    if arguments.out:
        write_table(assigned_table(new), arguments.out)
    print(json.dumps(new_rows_record(new)) if arguments.json else new_rows_text(new))
    return 0


def check(line: CommandLine) -> int:
    from kmeans_gui.cli.marking import marks, marks_json, marks_text

    line.add_file()
    _add_k(line)
    line.add_argument(
        "--answer",
        required=True,
        nargs="+",
        action="extend",
        metavar="TEXT|FILE",
        help="centres, labels or sets of rows; a file holds one answer",
    )
    line.add_argument("--iteration", type=int, metavar="N", help="judge this one, not the end")
    line.add_clustering_options()
    add_printing_options(line.add_argument_group("output"))
    arguments = line.read()
    found = marks(arguments.answer, _clustered(arguments), arguments.iteration)
    print(marks_json(found) if arguments.json else marks_text(found))
    return 0 if all(verdict.matches for _, verdict in found) else 1


def exercise(line: CommandLine) -> int:
    from kmeans_gui.explain.exercises import DISTANCES, RANGES, ExercisePlan
    from kmeans_gui.export.exercise_set import write_exercises

    add, usual = line.add_argument, vars(ExercisePlan())
    add("folder", type=Path, metavar="FOLDER", help="a new folder for the sheets, key and projects")
    for name, (least, most) in RANGES.items():
        flags = ["-k", "--k"] if name == "k" else [f"--{name}"]
        add(*flags, type=int, metavar="N", help=f"{least} to {most}; default %(default)s")
    add("--distance", choices=DISTANCES, help="default %(default)s")
    add("--seed", type=int, metavar="N", help="default %(default)s")
    add("--format", choices=("pdf", "docx", "html"), default="pdf", help="default %(default)s")
    add("--language", choices=("en", "zh_CN", "zh_TW"), help="default en")
    line.set_defaults(**usual)
    arguments = line.read()
    plan = ExercisePlan(**{name: getattr(arguments, name) for name in usual})
    write_exercises(plan, arguments.folder, f".{arguments.format}")
    return 0


def _add_k(line: CommandLine) -> None:
    line.add_argument("-k", "--k", type=parser_of(SETTINGS["k"].kind), help=SETTINGS["k"].help)


def _clustered(arguments: argparse.Namespace) -> Result:
    options = clustering_options(arguments)
    if (centres := options.pop("centres")) is not None:
        options["init"] = parse_centres(centres)
    return api.cluster(arguments.file, **options)


def _k_values(text: str) -> Sequence[int]:
    if ends := re.fullmatch(r"\s*(\d{1,9})\s*(?:\.\.|-|:)\s*(\d{1,9})\s*", text):
        return range(int(ends[1]), int(ends[2]) + 1)
    if re.fullmatch(r"\d{1,9}(,\s*\d{1,9})+", text):
        return [int(k) for k in text.split(",")]
    raise argparse.ArgumentTypeError("give a range such as 1..10, or a list such as 2,4,8")
