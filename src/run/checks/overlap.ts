import type { Finding } from "../../core/findings.js";
import { check } from "../../core/findings.js";
import type { Bench } from "../../datasets/dataset.js";
import { footprint, kilometresApart } from "../../datasets/earth.js";
import type { Box } from "../../worker/place-facts.js";
import type { Job } from "../job.js";
import { inputNamed } from "../job.js";

/** Inputs whose bounds do not even meet make an empty or all-zero result that says nothing. */
export function checkOverlap(_: Bench, job: Job): Finding[] {
  const [a, b] = (job.rules.overlap ?? []).map((name) => inputNamed(job, name)?.original);
  const [here, there] = [a && footprint(a.facts), b && footprint(b.facts)];
  if (!a || !b || !here || !there) return [];
  const apart = kilometresApart(here, there);
  const meet = apart < 1e-6;
  const swapped: Box = [there[1], there[0], there[3], there[2]];
  const cause =
    kilometresApart(here, swapped) === 0 ? "One seems to have x and y swapped." : "Check that each has the right CRS.";
  const distance = apart < 1 ? `${Math.round(apart * 1000)} m` : `${Math.round(apart)} km`;
  const detail = meet
    ? "Their bounds meet."
    : `${a.label} and ${b.label} do not overlap: they lie about ${distance} apart. ${cause}`;
  return [check("inputs_may_intersect", meet, "INPUTS_DO_NOT_OVERLAP", detail)];
}
