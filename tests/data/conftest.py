import pytest

from kmeans_gui.data.read_options import ReadOptions
from kmeans_gui.data.readers.reader_registry import read_table


@pytest.fixture
def read(tmp_path):
    """Saves text or bytes as a file, and reads it."""

    def read(content, name="table.csv", **options):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_table(path, ReadOptions(**options))

    return read


@pytest.fixture(scope="session")
def cells():
    """A table's cells as shown, row by row."""
    return lambda table: [
        list(row) for row in zip(*(column.texts() for column in table.columns), strict=True)
    ]
