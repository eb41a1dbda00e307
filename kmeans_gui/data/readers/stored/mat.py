"""MATLAB's MAT files, versions 5 to 7."""

import io
import math
from collections.abc import Iterator

from kmeans_gui.data.read_options import Provenance
from kmeans_gui.data.readers.file_bytes import refusing_damage
from kmeans_gui.data.readers.in_memory import array_columns
from kmeans_gui.data.readers.infer.assemble import stored_table
from kmeans_gui.data.readers.stored.parts import chosen_part, read_as
from kmeans_gui.data.readers.stored.watched_file import watched_file
from kmeans_gui.data.table import limits
from kmeans_gui.data.table.table import Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress

_NUMERIC = ("double", "single", "int", "uint", "logical", "sparse")


def read_mat(
    chunks: Iterator[bytes], provenance: Provenance, progress: Progress, most_rows: int | None
) -> Table:
    from scipy.io import matlab

    data = b"".join(chunks)
    unusable = Refusal(
        tr(
            "“{name}” is damaged, or holds MATLAB tables or other objects. "
            "Save a plain matrix, or use writetable to save a CSV file.",
            name=provenance.name,
        )
    )
    with refusing_damage(unusable, matlab.MatReadError, IndexError, MemoryError):
        shapes = {
            name: shape
            for name, shape, kind in matlab.whosmat(io.BytesIO(data))
            if kind.startswith(_NUMERIC) and len(shape) == 2 and all(shape) and name[:2] != "__"
        }
        if not shapes:
            raise Refusal(
                tr(
                    "“{name}” holds no two-dimensional matrix of numbers. "
                    "Save one as a variable of its own, outside any struct or cell array.",
                    name=provenance.name,
                )
            )
        sizes = {name: math.prod(shape) for name, shape in shapes.items()}
        name = chosen_part(sizes, provenance.options.sheet)
        transpose = provenance.options.transpose
        swap = transpose or shapes[name][0] == 1
        limits.check_shape(*(shapes[name][::-1] if swap else shapes[name]))
        with watched_file(data, progress) as file:
            matrix = matlab.loadmat(file, variable_names=[name])[name]
    columns = array_columns(matrix.T if swap else matrix)
    return read_as(stored_table(columns, provenance), list(shapes), sheet=name, transpose=transpose)
