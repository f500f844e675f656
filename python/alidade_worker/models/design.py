"""The columns of a regression in standard units, where no matrix is ill-conditioned, and the way back."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from ..operations.frames import require_rows, require_variation
from ..operations.remarks import Refusal, figure, warn

INFLATED = 10


@dataclass
class Fit:
    """A model's result in the data's own units. `remark` continues the sentence that reports it."""

    fitted: Any
    values: dict[str, Any]
    remark: str = ""
    columns: dict[str, Any] = field(default_factory=dict)


class Design:
    def __init__(self, frame: Any, dependent: str, explanatory: list[str]) -> None:
        if dependent.lower() in map(str.lower, explanatory):
            raise Refusal(f"{dependent} cannot explain itself. Take it out of EXPLANATORY.", "INVALID_ARGUMENT")
        if "intercept" in explanatory:
            raise Refusal("Every model has an intercept of its own. Rename that column, or leave it out.")
        require_rows(frame, len(explanatory) + 2, f"a model with {len(explanatory) + 1} coefficients")
        for name in (dependent, *explanatory):
            require_variation(frame, name)
        raw = frame[explanatory].to_numpy()
        self.names, self.observed = ["intercept", *explanatory], frame[dependent].to_numpy()
        self.unit, means, spreads = self.observed.std(), raw.mean(axis=0), raw.std(axis=0)
        self.y = self.observed[:, None] / self.unit
        self.x = np.column_stack([np.ones(len(raw)), (raw - means) / spreads])
        # Takes coefficients of `x` and `y` to those of the columns as they were.
        self.back = self.unit * np.diag([1, *1 / spreads])
        self.back[0, 1:] = -self.unit * means / spreads
        self.inflation = dict(zip(explanatory, self._inflation()))

    def _inflation(self) -> Any:
        names = np.array(self.names[1:])
        _, strengths, directions = np.linalg.svd(self.x[:, 1:] / len(self.x) ** 0.5, full_matrices=False)
        if strengths[-1] < 1e-6:
            involved = ", ".join(names[(abs(directions[strengths < 1e-6]) > 1e-4).any(axis=0)])
            raise Refusal(f"{involved} are collinear: one follows exactly from the rest. Leave one out of EXPLANATORY.")
        factors = ((directions / strengths[:, None]) ** 2).sum(axis=0)
        if factors.max() > INFLATED:
            seen = f"are nearly collinear (variance inflation up to {figure(factors.max())})"
            warn("WEAK_RESULT", f"{', '.join(names[factors > INFLATED])} {seen}, so their coefficients are unsteady.")
        return factors

    def by_name(self, values: Any) -> dict[str, Any]:
        return dict(zip(self.names, values))

    def estimates(self, model: Any, distribution: Any) -> dict[str, Any]:
        """The coefficients of a model of spreg's, with two-sided tests. Any spatial parameter comes after them."""
        count = len(self.names)
        coefficients = self.back @ model.betas[:count, 0]
        errors = np.sqrt(np.diag(self.back @ model.vm[:count, :count] @ self.back.T))
        return {
            "coefficients": self.by_name(coefficients),
            "standard_errors": self.by_name(errors),
            "p_values": self.by_name(2 * distribution.sf(abs(coefficients / errors))),
        }

    def aic(self, log_likelihood: float, extra: int = 0) -> float:
        return float(2 * (len(self.names) + extra) - 2 * (log_likelihood - len(self.y) * np.log(self.unit)))
