import { invalid } from "../../arguments/call.js";
import type { Parameter } from "../../catalog/operation.js";
import { quoted } from "../../core/errors.js";
import { warning } from "../../core/findings.js";
import { listSome } from "../../core/text.js";
import { COPY_KEY } from "../../datasets/formats.js";
import type { Step } from "../job.js";
import { isGiven, parameterNamed } from "../job.js";
import { columnOf, textsOf } from "./keys.js";

/** Those that differ from `wanted` in case or spaces at most. */
export function spellingsOf(wanted: string, held: string[]): string[] {
  const loose = (text: string): string => text.replace(/\s/g, "").toLowerCase();
  return held.filter((text) => loose(text) === loose(wanted));
}

export const someTexts = (texts: string[]): string =>
  listSome(
    texts.toSorted().map((text) => quoted(text, 40)),
    8,
  );

/** A direction value that no row holds would silently open every one-way street. */
export const matchDirections: Step = async (bench, job) => {
  const rule = job.rules.direction;
  const parameter = parameterNamed(job, rule?.column);
  if (!rule || !parameter) return {};
  const given = rule.values.filter((name) => isGiven(job, name));
  const column = columnOf(job, rule.column);
  if (!column && given.length > 0)
    throw invalid(parameter, `name the column that holds ${given.join(" and ")}.`, "MISSING_ARGUMENT");
  if (!column) return {};
  const held = await textsOf(bench, column);
  const holds = `${column.name} holds ${someTexts(held) || "nothing"}.`;
  // QGIS would take a value that was left out to mean the rows that are blank.
  const values = Object.fromEntries(rule.values.map((name) => [name, COPY_KEY]));
  const absent: string[] = [];
  for (const name of given) {
    const wanted = String(job.values[name]);
    const others = given.filter((other) => other !== name).map((other) => String(job.values[other]));
    const spellings = spellingsOf(wanted, held).filter((text) => text === wanted || !others.includes(text));
    if (spellings.length > 1) {
      const problem = `${column.name} spells this direction as ${someTexts(spellings)}.`;
      throw invalid(parameterNamed(job, name) as Parameter, `${problem} Make them alike with native:fieldcalculator.`);
    }
    values[name] = spellings[0] ?? wanted;
    if (spellings.length === 0) absent.push(`${name} ${quoted(wanted)}`);
  }
  const unexplained = held.some((text) => !Object.values(values).includes(text));
  if (absent.length === given.length && unexplained) {
    const problem = given.length > 0 ? `no row holds ${absent.join(" or ")}` : `give one of ${rule.values.join(", ")}`;
    throw invalid(parameter, `${problem}, or no street has a direction. ${holds}`, "VALUE_NOT_FOUND");
  }
  const unused = warning("VALUE_NOT_FOUND", `No row holds ${absent.join(" or ")}. ${holds}`);
  return { values, findings: absent.length > 0 && unexplained ? [unused] : [] };
};
