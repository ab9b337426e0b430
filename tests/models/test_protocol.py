"""What holds for every classifier."""

import pickle
import subprocess
import sys

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.base import clone
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from simarekha import language, models
from tests.models.reference import blobs

X, y = blobs()


@pytest.fixture(autouse=True)
def english(monkeypatch):
    monkeypatch.setattr(language, "_current", "en")


@pytest.fixture(
    params=[
        models.LeastSquaresClassifier(),
        models.LogisticClassifier(ridge=0.1),
        models.SupportVectorClassifier(),
        models.SupportVectorClassifier(kernel="gaussian", multiclass="one-vs-all"),
        models.NearestNeighborsClassifier(k=3),
        models.KernelLeastSquaresClassifier(),
    ],
    ids=lambda model: type(model).__name__,
)
def model(request):
    return clone(request.param)


@pytest.mark.parametrize("names", [[-1, 1], [False, True], ["no", "হ্যাঁ"], [0.5, 1.5], [3, 5, 9], list("abcd")])
def test_any_labels_and_the_shapes_of_scores(model, names):
    X, codes = blobs(len(names), gap=3)
    labels = np.array(names)[codes]
    assert model.fit(X, labels) is model
    assert model.classes_.tolist() == names
    assert model.score(X, labels) > 0.85
    assert model.decision_function(X).shape == ((len(X),) if len(names) == 2 else (len(X), len(names)))
    assert_array_equal(model.predict(X), np.array(names)[clone(model).fit(X, codes).predict(X)])


@pytest.mark.parametrize(
    "form",
    [
        np.ndarray.tolist,
        np.asfortranarray,
        np.uint8,
        np.int8,
        np.float32,
        np.float16,
        lambda X: X.astype(object),
    ],
)
def test_the_form_of_the_table_does_not_matter(model, form):
    whole = np.clip(np.round(20 * X + 60), 0, 127)
    expected = model.fit(whole, y).decision_function(whole)
    assert_allclose(model.fit(form(whole), y[:, None]).decision_function(form(whole)), expected, atol=1e-8)


def test_a_model_neither_changes_nor_depends_on_the_callers_arrays(model):
    mine = X.copy()
    scores = model.fit(mine, y).decision_function(mine)
    assert_array_equal(mine, X)
    mine[:] = 0
    assert_allclose(pickle.loads(pickle.dumps(model)).decision_function(X), scores, atol=1e-12)


def test_features_that_say_nothing_give_the_larger_class(model):
    assert model.fit(np.full((7, 2), 0.1), [1, 1, 1, 1, 1, 0, 0]).predict([[0.1, 0.1]]) == [1]


@pytest.mark.parametrize(
    ("features", "labels", "message"),
    [
        ([[0.0], [np.nan], [1]], [0, 1, 1], r"X\[1, 0\] is NaN"),
        ([[0.0], [1], [np.inf]], [0, 1, 1], r"X\[2, 0\] is NaN or infinite"),
        ([[0.0], [None], [1]], [0, 1, 1], "is NaN"),
        ([[0], [1, 2], [3]], [0, 1, 1], "same number of them in every row"),
        ([["a"], ["b"], ["c"]], [0, 1, 1], "real numbers"),
        ([[1j], [2], [3]], [0, 1, 1], "real numbers"),
        ([0, 1, 2], [0, 1, 1], r"reshape\(-1, 1\)"),
        (np.zeros((3, 2, 2)), [0, 1, 1], "Flatten each image"),
        ([], [], "X is empty"),
        (X, y[1:], "X has 90 examples but y has 89"),
        (X, np.ones(90, dtype=int), "Every label in y is 1"),
        (X, np.eye(2)[y], "one value for each example"),
        (X, X[:, 0], "looks like measurements"),
        (X[:3], [0, np.nan, 1], "label in y is missing"),
        (X[:3], ["a", None, "b"], "label in y is missing"),
        (X * 1e200, y, "too large"),
    ],
)
@pytest.mark.filterwarnings("error")
def test_bad_training_data_is_named(model, features, labels, message):
    with pytest.raises(ValueError, match=message):
        model.fit(features, labels)


def test_bad_use_is_named(model):
    with pytest.raises(ValueError, match="not been fitted"):
        model.predict(X)
    with pytest.raises(ValueError, match="fitted on 3 features, but X has 2"):
        model.fit(X, y).predict(X[:, :2])
    with pytest.raises(ValueError, match="NaN"):
        model.predict([[0, np.nan, 0]])
    with pytest.raises(ValueError, match="two classes"):
        model.fit(X, 0 * y)
    with pytest.raises(ValueError, match="not been fitted"):
        model.predict(X)


@pytest.mark.parametrize(
    ("unfit", "message"),
    [
        (models.LeastSquaresClassifier(ridge=-1), "ridge must be"),
        (models.LogisticClassifier(ridge=np.nan), "ridge must be"),
        (models.LogisticClassifier(max_iter=0), "max_iter must be"),
        (models.SupportVectorClassifier(C=0), "C must be"),
        (models.SupportVectorClassifier(C="1"), "C must be"),
        (models.SupportVectorClassifier(kernel="gauss"), "kernel takes one of .*'gaussian'"),
        (models.SupportVectorClassifier(kernel="rbf", gamma=-1), "gamma must be"),
        (models.SupportVectorClassifier(kernel="poly", degree=1.5), "degree must be"),
        (models.SupportVectorClassifier(kernel=lambda X, Z: X), r"kernel\(X, Z\) must have shape"),
        (models.SupportVectorClassifier(multiclass="all"), "multiclass takes one of"),
        (models.NearestNeighborsClassifier(k=0), "k must be"),
        (models.NearestNeighborsClassifier(k=91), "only 90 training examples"),
        (models.KernelLeastSquaresClassifier(ridge=0, kernel="linear"), "larger ridge"),
    ],
)
def test_bad_settings_are_named(unfit, message):
    with pytest.raises(ValueError, match=message):
        unfit.fit(X, y)


def test_errors_follow_the_lessons_language():
    language.set_language("bn")
    with pytest.raises(ValueError, match="অন্তত দুটো class"):
        models.LeastSquaresClassifier().fit(X, 0 * y)


def test_scikit_learns_search_tunes_our_model():
    pipeline = make_pipeline(StandardScaler(), models.SupportVectorClassifier(kernel="gaussian"))
    search = GridSearchCV(pipeline, {"supportvectorclassifier__gamma": [1e6, 0.3]}, cv=3).fit(*blobs(gap=3))
    assert list(search.best_params_.values()) == [0.3]


def test_importing_loads_nothing_heavy():
    script = "import sys, simarekha.models, simarekha.datasets; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert not {"scipy.linalg", "sklearn", "matplotlib", "pooch", "PIL"} & set(loaded.stdout.split())
