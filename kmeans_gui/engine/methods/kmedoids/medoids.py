"""What a frame of k-medoids records."""

from dataclasses import dataclass

from kmeans_gui.engine.frames import Detail, Frame


@dataclass(frozen=True)
class Medoids(Detail):
    stored_as = "medoids"

    rows: tuple[int, ...]
    """Each cluster's medoid."""
    swap: tuple[int, int, int] | None = None
    """(cluster, old row, new row) if this update swapped a medoid."""

    @staticmethod
    def of(frame: Frame) -> "Medoids":
        assert isinstance(frame.detail, Medoids)
        return frame.detail

    @property
    def centre_rows(self) -> tuple[int, ...]:
        return self.rows

    def fits(self, k: int, rows: int) -> bool:
        cluster, *swapped = self.swap or (0,)
        named = (*self.rows, *swapped)
        return len(self.rows) == k and 0 <= cluster < k and all(0 <= row < rows for row in named)
