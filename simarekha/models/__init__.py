"""The course's classifiers and metrics, on NumPy and SciPy, with scikit-learn's protocol."""

from simarekha.models.base import ConvergenceWarning
from simarekha.models.least_squares import LeastSquaresClassifier
from simarekha.models.metrics import (
    Counts,
    auc,
    confusion_counts,
    confusion_matrix,
    counts_at,
    error_rate,
    roc_curve,
)

__all__ = [
    "ConvergenceWarning",
    "Counts",
    "LeastSquaresClassifier",
    "auc",
    "confusion_counts",
    "confusion_matrix",
    "counts_at",
    "error_rate",
    "roc_curve",
]
