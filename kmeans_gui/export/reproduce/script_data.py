"""How a script gets data that no file holds: in its own text or, if large, from an archive."""

from collections.abc import Iterator
from typing import BinaryIO
from zipfile import ZipFile

import numpy as np

from kmeans_gui.data.features.matrix import FeatureMatrix
from kmeans_gui.progress import Progress

ARCHIVE_SUFFIX = ".data.npz"
_MOST_CELLS = 100_000


def fits_in_script(features: FeatureMatrix) -> bool:
    return features.table.rows * len(features.columns) <= _MOST_CELLS


def write_archive(features: FeatureMatrix, file: BinaryIO, progress: Progress) -> None:
    """The clustered columns as an `.npz` file. Unlike `np.savez`, this can be cancelled."""
    with ZipFile(file, "w") as archive:
        for place in range(len(features.columns)):
            progress(place / len(features.columns))
            for name, array in _arrays(features, place):
                with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                    np.save(member, array, allow_pickle=False)


def read_from_archive(features: FeatureMatrix, place: int) -> str:
    """Source code for the cells of one feature, given the archive as `arrays`."""
    if features.words[place] is None:
        return f'arrays["numbers{place}"]'
    return f'pd.Categorical.from_codes(arrays["codes{place}"], arrays["words{place}"])'


def _arrays(features: FeatureMatrix, place: int) -> Iterator[tuple[str, np.ndarray]]:
    column = features.table.columns[features.columns[place]].treated
    if features.words[place] is None:
        yield f"numbers{place}", column.numbers
    else:
        codes, words = column.categories()
        yield f"codes{place}", codes
        yield f"words{place}", np.array(words, str)
