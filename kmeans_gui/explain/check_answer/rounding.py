"""Whether an answer's rounded centres match the run's centres."""

from collections.abc import Callable
from enum import Enum, auto

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.arrays import Floats
from kmeans_gui.data.features.matrix import FeatureMatrix
from kmeans_gui.explain.check_answer.parse import Rounded

_Rule = Callable[[Floats], Floats]
# People round a half away from zero; Python, NumPy and R round it to the even digit.
_RULES: tuple[_Rule, ...] = (lambda x: np.trunc(x + np.sign(x) / 2), np.rint)


class Fit(Enum):
    NONE = auto()
    VAGUE = auto()
    """The centres round to the answer, but it has too few digits to tell them apart."""
    TRUNCATED = auto()
    """Some decimals were cut off, not rounded."""
    ROUNDED = auto()
    EXACT = auto()


class Rounding:
    def __init__(self, given: Rounded, features: FeatureMatrix) -> None:
        self._features = features
        self._theirs = features.to_units(given.centres)
        self._places = given.places.clip(-100, 200)
        self._unit = 10.0**-self._places
        low, high = features.to_units([features.points.min(axis=0), features.points.max(axis=0)])
        self._span = high - low
        # Other programs add in another order, so their last digits may differ.
        self._noise = 1e-12 * self._span + 1e-14 * np.abs(self._theirs)

    def fit(self, centres: Floats) -> Fit:
        """How well the answer matches these (k, d) centres, in any order."""
        ours = self._features.to_units(centres)
        for rule in _RULES:
            if (paired := self._paired(ours, rule)) is not None:
                if (np.abs(paired - self._theirs) <= 1e-9 * self._span + self._noise).all():
                    return Fit.EXACT
                return Fit.VAGUE if self._blurs(paired) else Fit.ROUNDED
        if (paired := self._paired(ours, None)) is not None:
            return Fit.VAGUE if self._blurs(paired) else Fit.TRUNCATED
        return Fit.NONE

    def strays(self, centres: Floats) -> list[int]:
        """Which of the answer's centres match none of these."""
        ours = self._features.to_units(centres)
        fits = (self._rounds_to(own, ours, None).all(axis=1) for own in range(len(self._theirs)))
        return [own for own, fit in enumerate(fits) if not fit.any()]

    def _paired(self, ours: Floats, rule: _Rule | None) -> Floats | None:
        """The run's centres in the answer's order, or None if they cannot be paired off."""
        free, paired = np.ones(len(ours), bool), np.empty_like(ours)
        for own in np.argsort(self._unit.sum(axis=1)):
            fits = free & self._rounds_to(own, ours, rule).all(axis=1)
            if not fits.any():
                return None
            best = np.where(fits, np.abs(ours - self._theirs[own]).sum(axis=1), np.inf).argmin()
            free[best], paired[own] = False, ours[best]
        return paired

    def _rounds_to(self, own: int, ours: Floats, rule: _Rule | None) -> NDArray[np.bool_]:
        """Without a rule, decimals may be rounded either way at a half, or cut off."""
        theirs, unit, noise = self._theirs[own], self._unit[own], self._noise[own]
        beyond = np.abs(ours - theirs) - unit / 2
        fits: NDArray[np.bool_] = beyond <= noise
        if rule is None:
            lost = np.abs(ours) - np.abs(theirs)
            cut = (lost >= 0) & (lost < unit - noise) & (ours * theirs >= 0)
            return np.asarray(np.where(unit < 1, fits | cut, beyond < -noise) | (ours == theirs))
        for centre, column in np.argwhere((np.abs(beyond) <= noise) & (unit > 1e3 * noise)):
            half = np.floor(ours[centre, column] / unit[column]) + 0.5
            # A half that binary cannot hold, such as 0.15, may be rounded up or down.
            if 2 * half % 5.0 ** self._places[own, column] == 0 or unit[column] > 1:
                fits[centre, column] = rule(half) == np.rint(theirs[column] / unit[column])
        return fits

    def _blurs(self, paired: Floats) -> bool:
        """Whether two centres, or for k = 1 all the rows, lie within one last digit."""
        if len(paired) == 1:
            return bool((self._span <= self._unit[0]).all())
        for own in range(1, len(paired)):
            reach = (self._unit[:own] + self._unit[own]) / 2
            if (np.abs(paired[:own] - paired[own]) <= reach).all(axis=1).any():
                return True
        return False
