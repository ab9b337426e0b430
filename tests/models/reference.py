"""Data prepared as the published results and the oracle need it."""

import numpy as np

from simarekha import datasets


def standardised(X):
    return (X - X.mean(axis=0)) / X.std(axis=0)


def published_mnist_pixels():
    """MNIST as bytes, with the pixels that are nonzero in at least 600 training images."""
    X_train, y_train, X_test, y_test = datasets.mnist()
    kept = np.count_nonzero(X_train, axis=0) >= 600
    return X_train.compress(kept, axis=1), y_train, X_test.compress(kept, axis=1), y_test


def blobs(classes=2, rows=90, width=3, gap=1.0, seed=0):
    """Overlapping Gaussian classes of unequal size, labelled 0, 1, …"""
    random = np.random.default_rng(seed)
    y = np.append(np.arange(classes), random.integers(classes, size=rows - classes))
    return random.normal(size=(rows, width)) + gap * random.normal(size=(classes, width))[y], y


def signs(y):
    """±1 targets, one column for each class."""
    return np.where(y[:, None] == np.unique(y), 1.0, -1.0)
