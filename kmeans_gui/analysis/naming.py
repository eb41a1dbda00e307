"""Cluster names that stay with their clusters when another run numbers them differently."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.analysis.result import Result
from kmeans_gui.analysis.run import starting_at
from kmeans_gui.data.settings import Centres
from kmeans_gui.messages import Refusal


@dataclass(frozen=True)
class Names:
    """`texts`, and where the centres stood on which columns when they were given, if known."""

    texts: tuple[str, ...] = ()
    centres: Centres | None = None
    columns: tuple[int, ...] = ()

    @classmethod
    def given(cls, texts: tuple[str, ...], result: Result | None) -> "Names":
        if not any(texts):
            return cls()
        if result is None or len(texts) != result.k:
            return cls(texts)
        centres = starting_at(result.settings, result.centres).centres
        return cls(texts, centres, tuple(result.study.features.columns))

    def on(self, result: Result) -> Result:
        """A centre takes a name if it and the named centre are each other's nearest."""
        features, problem = result.study.features, result.study.problem
        if len(self.texts) != result.k:
            return result
        if self.centres is None or self == Names.given(self.texts, result):
            return result.named(self.texts)
        if self.columns != tuple(features.columns):
            return result
        try:
            terms = problem.terms(features.encode(self.centres), result.frame.centres)
        except Refusal:  # Such as a category that has been edited away.
            return result
        namesakes = terms.argmin(axis=0)
        mutual = terms.argmin(axis=1)[namesakes] == np.arange(result.k)
        texts = (self.texts[j] if kept else "" for j, kept in zip(namesakes, mutual, strict=True))
        return result.named(tuple(texts))
