"""What is to be clustered, and by which method."""

from collections.abc import Callable
from functools import partial

from numpy.typing import ArrayLike

from kmeans_gui.engine.distances.space import MAX_K, MetricSpace
from kmeans_gui.engine.methods.method import BATCH
from kmeans_gui.engine.methods.method_registry import method_named

__all__ = ["MAX_K", "Problem"]


class Problem(MetricSpace):
    """Points (n, d) and a method, which sets the metric."""

    def __init__(
        self,
        points: ArrayLike,
        method: str = "kmeans",
        *,
        categorical: ArrayLike | None = None,
        distance: str | Callable[..., float] | None = None,
        gamma: float | None = None,
        fuzziness: float | None = None,
        update: str = BATCH,
    ) -> None:
        self.method, self.update = method_named(method, distance, update), update
        super().__init__(points, categorical)
        self.distance = self.method.checked_distance(distance)
        self.gamma = self.method.checked_gamma(gamma, self)
        self.fuzziness = self.method.checked_fuzziness(fuzziness)
        self.metric = self.method.metric(self)

    def __reduce__(self) -> tuple[object, ...]:
        """A pickle names the method, and leaves out all that follows from it."""
        return self._maker, (self.points,)

    def like(self, points: ArrayLike) -> "Problem":
        """The same method and distance on other points (m, d)."""
        return self._maker(points)

    @property
    def _maker(self) -> Callable[[ArrayLike], "Problem"]:
        return partial(
            Problem,
            method=self.method.name,
            categorical=self.categorical,
            distance=self.distance,
            gamma=self.gamma,
            fuzziness=self.fuzziness,
            update=self.update,
        )
