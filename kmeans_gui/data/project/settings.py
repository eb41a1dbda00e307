"""Everything that decides a clustering, apart from the data."""

from dataclasses import dataclass

Centres = tuple[tuple[float | str, ...], ...]


@dataclass(frozen=True)
class Settings:
    """`centres` are given starts in the data's units; when set they override `init`."""

    k: int = 3
    init: str = "kmeans++"
    centres: Centres | None = None
    seed: int = 0
    max_iter: int = 300
    tol: float | None = None
    tol_on: str = "J"
    method: str = "kmeans"
    distance: str | None = None
    gamma: float | None = None
    scale: str = "none"
    fill_gaps: bool = False
