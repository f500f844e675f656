import { CrsValue } from "../../arguments/call.js";
import type { Finding } from "../../core/findings.js";
import { warning } from "../../core/findings.js";
import type { Bench } from "../../datasets/dataset.js";
import { crsName } from "../../datasets/dataset.js";
import type { Amendment, Job } from "../job.js";
import { dataOf, inputNamed, parameterNamed, spatialOf } from "../job.js";
import { checkDatumShift, crsArgument } from "./input-crs.js";

/** The CRS that the caller asked results to be in, if the operation takes one and has data to take there. */
export async function askedCrs(bench: Bench, job: Job): Promise<Amendment> {
  const { sets_crs, crs: handling } = job.rules;
  const model = inputNamed(job, parameterNamed(job, sets_crs)?.of);
  const asked = (await crsArgument(bench, job, sets_crs)) ?? model?.current.facts.crs;
  if (!asked || !sets_crs) return {};
  // What creates data from nothing can do so in the working CRS, like any other; so can what stays where it is.
  const stays = spatialOf(job).length > 0 && spatialOf(job).every(({ current }) => current.facts.crs?.id === asked.id);
  if (stays || (dataOf(job).length === 0 && handling !== "ignored")) return {};
  const findings: Finding[] = [];
  for (const { current } of spatialOf(job)) {
    const { crs } = current.facts;
    if (handling !== "ignored") findings.push(...(await checkDatumShift(bench, current, asked)));
    else if (crs && crs.id !== asked.id) {
      const done = `${current.label} was in ${crsName(crs)} and is now labelled ${crsName(asked)}, with its coordinates unchanged.`;
      findings.push(warning("CRS_RELABELLED", `${done} To move the data to another CRS, reproject it instead.`));
    }
  }
  return { asked, values: { [sets_crs]: job.values[sets_crs] ?? new CrsValue(asked.id) }, findings };
}

/** Arguments that name the data's own CRS follow the data into the working one. */
export function restateCrsArguments(_: Bench, job: Job): Amendment {
  const { working } = job.frame;
  const made = dataOf(job).length === 0 ? job.operation.parameters.find(({ type }) => type === "crs")?.name : undefined;
  const own = [
    made,
    ...["SOURCE_CRS", job.asked ? undefined : job.rules.sets_crs].filter((name) => job.values[name ?? ""]),
  ];
  return working
    ? { values: Object.fromEntries(own.flatMap((name) => (name ? [[name, new CrsValue(working.id)]] : []))) }
    : {};
}
