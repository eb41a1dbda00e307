"""Choosing one of the tables in a file: a MAT variable, a zip member or a list in JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from kmeans_gui.data.read_options import Ambiguous
from kmeans_gui.data.table.table import Table
from kmeans_gui.i18n.formatting import listed, quoted
from kmeans_gui.i18n.messages import tr


def chosen_part(sizes: Mapping[str, int], wanted: str | None) -> str:
    """The part with this name or number; by default, the largest."""
    if wanted is None:
        return max(sizes, key=sizes.__getitem__)
    if wanted in sizes:  # MATLAB's X and x are different variables.
        return wanted
    by_number = {str(number): name for number, name in enumerate(sizes, start=1)}
    known = by_number | {name.casefold(): name for name in sizes}
    if wanted.casefold() not in known:
        raise Ambiguous(
            tr(
                "The file holds no table “{name}”. Choose one of: {names}.",
                name=quoted(wanted),
                names=listed(list(sizes)),
            ),
            "sheet",
            list(sizes),
        )
    return known[wanted.casefold()]


def read_as(table: Table, parts: Sequence[str] = (), **options: Any) -> Table:
    """The table, with the parts that its file offers and the options that were used."""
    assert table.provenance
    used = replace(table.provenance.options, **options)
    return replace(table, provenance=replace(table.provenance, options=used, sheets=tuple(parts)))
