"""Parquet files, which need the optional pyarrow."""

from collections.abc import Iterator

from kmeans_gui.data.read_options import Provenance
from kmeans_gui.data.readers.file_bytes import damaged, refusing_damage
from kmeans_gui.data.readers.in_memory import frame_columns
from kmeans_gui.data.readers.infer.assemble import stored_table
from kmeans_gui.data.readers.stored.unread import with_lists_unread
from kmeans_gui.data.table import limits
from kmeans_gui.data.table.table import Table
from kmeans_gui.errors import Refusal
from kmeans_gui.i18n.messages import tr
from kmeans_gui.progress import Progress


def read_parquet(
    chunks: Iterator[bytes], provenance: Provenance, progress: Progress, most_rows: int | None
) -> Table:
    try:
        import pyarrow
        import pyarrow.parquet
    except ImportError as error:
        raise Refusal(
            tr("Reading Parquet needs an extra package. Install it with: pip install pyarrow")
        ) from error
    data = b"".join(chunks)
    with refusing_damage(damaged(provenance.name), pyarrow.ArrowException):
        file = pyarrow.parquet.ParquetFile(pyarrow.BufferReader(data))
        limits.check_shape(file.metadata.num_rows, len(file.schema_arrow))
        nested = [f.name for f in file.schema_arrow if pyarrow.types.is_nested(f.type)]
        names = file.schema_arrow.names
        frame = file.read([n for n in names if n not in nested] if nested else None).to_pandas()
        places = [min(names.index(name), frame.shape[1] + i) for i, name in enumerate(nested)]
        for place, name in zip(places, nested, strict=True):
            frame.insert(place, name, float("nan"))
        return stored_table(with_lists_unread(frame_columns(frame), places), provenance)
