import numpy as np
from sklearn.svm import LinearSVC
from timing import cpu_milliseconds


def objective(vectors, labels, cost, weights, bias):
    losses = np.maximum(0, 1 - labels * (vectors @ weights + bias))
    return float((weights @ weights + bias * bias) / 2 + cost * losses @ losses)


def fastest_fit(vectors, labels, cost, reached):
    """The time of LinearSVC's fastest setting that gets the objective as low as `reached`."""
    routes = []
    for dual in (True, False):
        for tolerance in (1, 0.3, 0.1, 0.03, 0.01, 1e-3, 1e-4):
            model = LinearSVC(C=cost, dual=dual, tol=tolerance, random_state=0).fit(vectors, labels)
            if objective(vectors, labels, cost, model.coef_[0], model.intercept_[0]) <= reached:
                break
        routes.append(cpu_milliseconds(lambda: model.fit(vectors, labels)))
    return min(routes)
