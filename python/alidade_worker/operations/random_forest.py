"""Learns classes or values from rasters at labelled places, and predicts every cell. The model is never stored."""

from __future__ import annotations

from typing import Any

import numpy as np
import pandas as pd
from sklearn import metrics
from sklearn.dummy import DummyRegressor
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor
from sklearn.model_selection import GroupKFold, StratifiedGroupKFold, cross_val_predict

from .forest_samples import MOST_SAMPLES, Predictors, blocks, samples
from .frames import count_rows, read_complete, require_variation
from .new_rasters import NewRaster
from .remarks import Refusal, figure, note, plural, refuse_over, warn

LEAST_SAMPLES, MOST_CLASSES, FEW_CODES = 10, 100, 32


def _labelled(parameters: dict[str, Any]) -> tuple[Any, bool]:
    """The rows that have a label, and whether the labels are classes."""
    field, asked = parameters["FIELD"], parameters["PREDICT"]
    frame = read_complete(parameters["INPUT"], [field] if asked == "values" else [], [field])
    blank = frame[field].isna() | (frame[field].astype(str).str.strip() == "")
    if blank.any():
        warn("NULLS_LEFT_OUT", f"{blank.sum()} of {plural(len(frame), 'row')} took no part, for a NULL in {field}.")
    frame = frame[~blank]
    labels = frame[field]
    if frame.empty:
        raise Refusal(f"No row has a value in {field}. Choose another column.")
    if asked != "auto" or not pd.api.types.is_numeric_dtype(labels):
        return frame, asked != "values"
    # Codes are whole and few, and repeat; or each is one polygon's.
    repeats = 2 * labels.nunique() <= len(labels) or labels.nunique() < LEAST_SAMPLES
    are_codes = bool((labels.astype(float) % 1 == 0).all() and labels.nunique() <= FEW_CODES and repeats)
    note(f"The numbers in {field} were taken as {'class codes' if are_codes else 'amounts'}; PREDICT says otherwise.")
    return frame, are_codes


def _coded(labels: Any, field: str) -> tuple[Any, dict[int, str]]:
    """Whole numbers are their own codes. Other labels are numbered from 1, in order."""
    numbers = labels.astype(float) if pd.api.types.is_numeric_dtype(labels) else None
    if numbers is not None and ((numbers % 1 == 0) & (numbers.abs() < 2**31 - 1)).all():
        codes = numbers.to_numpy(int)
        names = {code: str(code) for code in np.unique(codes).tolist()}
    else:
        texts, index = np.unique(labels.astype(str).to_numpy(str), return_inverse=True)
        codes, names = index + 1, dict(enumerate(texts.tolist(), 1))
    refuse_over(len(names), MOST_CLASSES, f"classes in {field}", "If they are amounts, set PREDICT to values.")
    if len(names) < 2:
        raise Refusal(f"{field} is constant: it is {names[codes[0]]} in every row. Label at least two classes.")
    return codes, names


def _class_scores(truth: Any, found: Any, names: dict[int, str]) -> tuple[dict[str, Any], str, bool]:
    codes = list(names)
    precision, recall, _, counts = metrics.precision_recall_fscore_support(truth, found, labels=codes)
    right, baseline = metrics.accuracy_score(truth, found), np.unique(truth, return_counts=True)[1].max() / len(truth)
    rows = zip(names.items(), counts.tolist(), precision, recall)
    scores = {
        "cv_accuracy": right,
        "cv_kappa": metrics.cohen_kappa_score(truth, found),
        "classes": [{"code": c, "name": n, "samples": k, "precision": p, "recall": r} for (c, n), k, p, r in rows],
        "confusion": metrics.confusion_matrix(truth, found, labels=codes).tolist(),
    }
    said = f"it gets {right:.1%} of the samples right, against {baseline:.1%} for always naming the commonest class"
    return scores, said, right > baseline


def _value_scores(truth: Any, found: Any, guessed: Any) -> tuple[dict[str, Any], str, bool]:
    error, baseline = (metrics.root_mean_squared_error(truth, one) for one in (found, guessed))
    scores = {"cv_rmse": error, "cv_mean_error": np.mean(found - truth), "cv_r_squared": metrics.r2_score(truth, found)}
    return scores, f"its error (RMSE) is {figure(error)}, against {figure(baseline)} for the mean", error < baseline


def _predict(forest: Any, predictors: Predictors, known: Any, parameters: dict[str, Any], names: Any) -> float:
    """Writes the rasters. Returns the share of cells in which some predictor is beyond its range in the samples."""
    form: tuple[Any, ...] = ()
    if names:
        form = ("Byte", 255) if min(names) >= 0 and max(names) < 255 else ("Int32", -(2**31))
    result = NewRaster(parameters["OUTPUT"], predictors.grid, [parameters["FIELD"]], *form)
    learnt = [names[code] for code in forest.classes_] if names else []
    shares = parameters["PROBABILITY"] and NewRaster(parameters["PROBABILITY"], predictors.grid, learnt)
    if names and form[0] == "Byte":
        result.bands[0].SetCategoryNames([names.get(code, "") for code in range(max(names) + 1)])
    low, high, predicted, novel = known.min(0), known.max(0), 0, 0
    for window in predictors.windows((40, 100)):
        cells = predictors.read(window)
        complete = np.isfinite(cells).all(1)
        found = np.full((len(cells), 1 + len(learnt)), np.nan)
        if complete.any() and names:
            votes = forest.predict_proba(cells[complete])
            found[complete] = np.column_stack([forest.classes_[votes.argmax(1)], votes])
        elif complete.any():
            found[complete, 0] = forest.predict(cells[complete])
        result.write(window, found[:, 0])
        for index in range(len(learnt) if shares else 0):
            shares.write(window, found[:, index + 1], index)
        predicted += complete.sum()
        novel += (complete & ((cells < low) | (cells > high)).any(1)).sum()
    for raster in filter(None, (result, shares)):
        raster.close()
    return novel / predicted


def run(parameters: dict[str, Any]) -> dict[str, Any]:
    field, seed = parameters["FIELD"], parameters["SEED"]
    fix = "Take a sample with native:randomextract."
    refuse_over(count_rows(parameters["INPUT"]), MOST_SAMPLES, "rows for a random forest", fix)
    frame, has_classes = _labelled(parameters)
    if parameters["PROBABILITY"] and not has_classes:
        raise Refusal(f"PROBABILITY is for classes, and {field} is taken as amounts. Set PREDICT.", "INVALID_ARGUMENT")
    predictors = Predictors(parameters["RASTERS"])
    known, owners, cells = samples(predictors, list(frame.geometry), seed)
    used, owners = np.unique(owners, return_inverse=True)
    count = len(known) if has_classes else len(used)
    if count < LEAST_SAMPLES:
        problem = f"Too few rows: a forest needs {LEAST_SAMPLES} samples at least, and there are {count}"
        raise Refusal(f"{problem} at which every raster has a value. Label more places on the rasters.")
    if len(used) < len(frame):
        lost = f"{len(frame) - len(used):,} of {plural(len(frame), 'row')}"
        warn("OFF_GRID", f"{lost} took no part, since they lie off the rasters or on nodata.")
    frame = frame.iloc[used]
    groups, side = blocks(predictors.grid, owners, cells, parameters["BLOCK_SIZE"])
    folds = min(parameters["FOLDS"], groups.max() + 1)
    if folds < 2:
        raise Refusal("All the samples lie in one block, so none can be held out. Spread them, or lower BLOCK_SIZE.")

    options = {"n_estimators": parameters["TREES"], "random_state": seed}
    names = None
    if has_classes:
        codes, names = _coded(frame[field], field)
        truth, forest = codes[owners], RandomForestClassifier(**options)
        lone = [name for code, name in names.items() if len(set(groups[truth == code])) < 2]
        if lone:
            where = (
                f"All the samples of {', '.join(lone[:5])} lie in one block, so cannot be learnt when it is held out"
            )
            warn("WEAK_RESULT", f"{where}, and the score is too low. Label each class in several places.")
    else:
        require_variation(frame, field)
        # A polygon's amount is one observation, of the mean of its cells.
        known = np.column_stack([np.bincount(owners, column) / np.bincount(owners) for column in known.T])
        groups = groups[np.unique(owners, return_index=True)[1]]
        truth, forest = frame[field].to_numpy(float), RandomForestRegressor(min_samples_split=5, **options)
    if not np.ptp(known, axis=0).any():
        raise Refusal("Every raster is constant at the samples, so there is nothing to learn from. Choose others.")
    stratified = has_classes and np.unique(truth, return_counts=True)[1].max() >= folds
    splitter = (StratifiedGroupKFold if stratified else GroupKFold)(folds, shuffle=True, random_state=seed)
    splits = [(train, test) for train, test in splitter.split(known, truth, groups) if len(train) and len(test)]
    found = cross_val_predict(forest, known, truth, cv=splits)
    scores, said, useful = (
        _class_scores(truth, found, names)
        if names
        else _value_scores(truth, found, cross_val_predict(DummyRegressor(), known, truth, cv=splits))
    )
    if not useful:
        warn(
            "WEAK_RESULT", f"On blocks that it has not seen, the forest predicts {field} no better than a plain guess."
        )

    novel = _predict(forest.fit(known, truth), predictors, known, parameters, names)
    summary = (
        f"A random forest predicts {field} from {plural(len(predictors.names), 'raster')} and "
        f"{plural(len(truth), 'sample')}: on blocks of {figure(side)} m held out in {len(splits)} folds {said}; "
        "that holds only for ground like the samples'."
    )
    return {
        "summary": summary,
        "samples": len(truth),
        "blocks": groups.max() + 1,
        "block_size_m": side,
        **scores,
        "importance": dict(zip(predictors.names, forest.feature_importances_)),
        "share_beyond_samples": novel,
    }
