"""Each classifier beside scikit-learn's: python -m tests.benchmarks.models [WORD ...]

Words select the rows whose names contain them all. The Bengali digits come from SIMAREKHA_TEST_DATA or
from the loader's cache. Times are the best of several runs, by the wall clock unless --cpu is given.
"""

import argparse
import os
import time
import tracemalloc
from pathlib import Path

import numpy as np
from sklearn.kernel_ridge import KernelRidge
from sklearn.linear_model import LogisticRegression, RidgeClassifier
from sklearn.neighbors import KNeighborsClassifier
from sklearn.svm import SVC

from simarekha import datasets, models
from tests.models.reference import published_mnist_pixels, standardised


class KernelRidgeClassifier:
    """scikit-learn's kernel ridge regression on ±1 targets. It has no intercept, so a few answers differ."""

    def fit(self, X, y):
        self.classes = np.unique(y)
        regression = KernelRidge(alpha=0.1, kernel="rbf", gamma=1 / (X.shape[1] * X.var()))
        self.regression = regression.fit(X, np.where(y[:, None] == self.classes, 1.0, -1.0))
        return self

    def predict(self, X):
        return self.classes[self.regression.predict(X).argmax(axis=1)]


RIVALS = {
    "least squares": (models.LeastSquaresClassifier(ridge=1), RidgeClassifier(alpha=1)),
    "logistic": (models.LogisticClassifier(ridge=1), LogisticRegression(C=1, max_iter=5000)),
    "linear SVM": (models.SupportVectorClassifier(C=1), SVC(C=1, kernel="linear", break_ties=True)),
    "Gaussian SVM": (models.SupportVectorClassifier(C=10, kernel="gaussian"), SVC(C=10, break_ties=True)),
    "neighbours": (models.NearestNeighborsClassifier(k=5), KNeighborsClassifier(5)),
    "kernel least squares": (models.KernelLeastSquaresClassifier(ridge=0.1), KernelRidgeClassifier()),
}
ON_MNIST = {"least squares": (models.LeastSquaresClassifier(), RidgeClassifier(alpha=0))}


def divided(X, y):
    train, test = datasets.split(X, y)
    return (*train, *test)


def scaled(loader):
    X, y = loader()
    return divided(standardised(X), y)


def bengali():
    if "SIMAREKHA_TEST_DATA" in os.environ:
        os.environ["SIMAREKHA_DATA"] = str(Path(os.environ["SIMAREKHA_TEST_DATA"], "cmaterdb"))
    digits = datasets.bengali_digits(quiet=True)
    if digits.synthetic:
        raise SystemExit("The benchmark needs the real digits: set SIMAREKHA_TEST_DATA.")
    return digits


def blurred_bengali():
    """Real-valued features, which cannot take the fast path for whole numbers."""
    from scipy.ndimage import gaussian_filter

    def blur(X):
        return gaussian_filter(X.reshape(-1, 32, 32), (0, 1, 1)).reshape(len(X), -1)

    X_train, y_train, X_test, y_test = bengali()
    return blur(X_train), y_train, blur(X_test), y_test


def mnist(scale):
    X_train, y_train, X_test, y_test = published_mnist_pixels()
    return (X_train / scale, y_train, X_test / scale, y_test) if scale else (X_train, y_train, X_test, y_test)


DATA = {
    "two clouds": lambda: divided(*datasets.overlapping_clouds()),
    "iris": lambda: divided(*datasets.iris()),
    "breast cancer": lambda: scaled(datasets.breast_cancer),
    "8x8 digits": lambda: divided(*datasets.small_digits()),
    "spam": lambda: scaled(datasets.spam),
    "Bengali pixels": bengali,
    "Bengali blurred": blurred_bengali,
    "MNIST bytes": lambda: mnist(scale=None),
    "MNIST / 255": lambda: mnist(scale=255),
}


def measure(model, data, clock):
    """Seconds to fit, seconds to fit and predict, and the predictions."""
    X_train, y_train, X_test, _ = data
    runs = []
    while len(runs) < 2 or (len(runs) < 50 and sum(total for _, total in runs) < 1):
        start = clock()
        model.fit(X_train, y_train)
        fitted = clock()
        predicted = model.predict(X_test)
        runs.append((fitted - start, clock() - start))
    return *np.min(runs, axis=0), predicted


def peak_megabytes(model, data):
    tracemalloc.start()
    model.fit(*data[:2]).predict(data[2])
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--cpu", action="store_true", help="count CPU time, for a busy machine")
    options = parser.parse_args()
    clock = time.process_time if options.cpu else time.perf_counter
    print("Speed-up is scikit-learn's time over ours, to fit and predict. MB is our peak beyond the data.")
    print(f"{'':38}   ours ms  theirs ms  speed-up  fit only  our error  their error  same answer     MB")
    for data_name, load in DATA.items():
        rivals = ON_MNIST if "MNIST" in data_name else RIVALS
        names = [name for name in rivals if all(word in f"{data_name}: {name}" for word in options.words)]
        data = load() if names else None
        for name in names:
            ours, theirs = rivals[name]
            our_fit, our_time, our_answers = measure(ours, data, clock)
            their_fit, their_time, their_answers = measure(theirs, data, clock)
            print(
                f"{data_name + ': ' + name:38}{our_time * 1e3:10.1f}{their_time * 1e3:11.1f}"
                f"{their_time / our_time:10.2f}{their_fit / our_fit:10.2f}"
                f"{np.mean(our_answers != data[3]):11.2%}{np.mean(their_answers != data[3]):13.2%}"
                f"{np.mean(our_answers == their_answers):13.2%}{peak_megabytes(ours, data):7.0f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
