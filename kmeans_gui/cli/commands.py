"""The commands. Each adds its arguments, reads them, does its work and returns the exit status."""

import argparse
import re
from collections.abc import Sequence

from kmeans_gui import api
from kmeans_gui.cli.command_line import CommandLine, clustering_options, parser_of
from kmeans_gui.cli.outputs import add_output_options, check_outputs, write_outputs
from kmeans_gui.data.project.settings import SETTINGS
from kmeans_gui.data.readers.typed.clipboard import parse_centres
from kmeans_gui.export.console import result_json, result_text, sweep_json, sweep_text


def run(line: CommandLine) -> int:
    line.add_file()
    line.add_argument("-k", "--k", type=parser_of(SETTINGS["k"].kind), help=SETTINGS["k"].help)
    line.add_argument(
        "--stability", action="store_true", help="also measure each cluster's bootstrap stability"
    )
    line.add_clustering_options()
    add_output_options(line)
    arguments = line.read()
    check_outputs(arguments)
    options = clustering_options(arguments)
    if (centres := options.pop("centres")) is not None:
        options["init"] = parse_centres(centres)
    result = api.cluster(arguments.file, **options)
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


def _k_values(text: str) -> Sequence[int]:
    if ends := re.fullmatch(r"\s*(\d{1,9})\s*(?:\.\.|-|:)\s*(\d{1,9})\s*", text):
        return range(int(ends[1]), int(ends[2]) + 1)
    if re.fullmatch(r"\d{1,9}(,\s*\d{1,9})+", text):
        return [int(k) for k in text.split(",")]
    raise argparse.ArgumentTypeError("give a range such as 1..10, or a list such as 2,4,8")
