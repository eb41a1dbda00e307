"""NumPy's NPY files."""

import io
from collections.abc import Iterator

import numpy as np

from kmeans_gui.data.read_options import Provenance
from kmeans_gui.data.readers.file_bytes import refusing_damage
from kmeans_gui.data.readers.in_memory import array_columns
from kmeans_gui.data.readers.infer.assemble import stored_table
from kmeans_gui.data.readers.picture_file import is_picture_array, picture_of, picture_table
from kmeans_gui.data.table.table import Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress


def read_npy(
    chunks: Iterator[bytes], provenance: Provenance, progress: Progress, most_rows: int | None
) -> Table:
    file = io.BytesIO(b"".join(chunks))
    unusable = Refusal(
        tr(
            "“{name}” is damaged, or holds pickled objects, which are unsafe to load. "
            "Save it again as an array of numbers.",
            name=provenance.name,
        )
    )
    with refusing_damage(unusable, MemoryError):
        array = np.load(file, allow_pickle=False)
    if is_picture_array(array):
        return picture_table(picture_of(array), provenance, progress)
    return stored_table(array_columns(array), provenance)
