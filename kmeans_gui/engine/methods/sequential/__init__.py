"""Sequential updates (MacQueen's): a row that moves changes both means at once."""

from dataclasses import replace

from kmeans_gui.engine.methods.method import Method
from kmeans_gui.engine.methods.sequential.macqueen import MacQueen
from kmeans_gui.engine.methods.sequential.visit_explainer import VisitExplainer
from kmeans_gui.engine.methods.sequential.visits import Visits


def sequential(batch: Method) -> Method:
    """The same method, row by row. Both stop at the same clusterings, so they share a search."""
    return replace(batch, stepper=MacQueen, explainer=VisitExplainer(), detail=Visits)
