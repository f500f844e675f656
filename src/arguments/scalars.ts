import type { Parameter } from "../catalog/operation.js";
import { nearName, quoted } from "../core/errors.js";
import { parseAmount, toNumber } from "../core/units.js";
import { invalid, Quantity } from "./call.js";

export const asList = (given: unknown): unknown[] => (Array.isArray(given) ? given : [given]);

export function checkRange(parameter: Parameter, number: number): number {
  const { min = -Infinity, max = Infinity } = parameter;
  if (number < min) throw invalid(parameter, `${number} is below the minimum of ${min}.`);
  if (number > max) throw invalid(parameter, `${number} is above the maximum of ${max}.`);
  return number;
}

export function bindNumber(parameter: Parameter, given: unknown): number {
  const number = toNumber(given);
  if (number === undefined) throw invalid(parameter, `${quoted(given)} is not a number.`);
  if (parameter.integer && !Number.isInteger(number)) throw invalid(parameter, `${number} is not a whole number.`);
  return checkRange(parameter, number);
}

export const takesUnit = ({ role, type }: Parameter): boolean =>
  ["length", "area", "metres", "square_metres", "map_units"].includes(role ?? "") &&
  ["number", "distance", "area"].includes(type);

export const isArea = ({ role }: Parameter): boolean => role === "area" || role === "square_metres";

/** A text of several distances, with commas between. */
export const takesAmounts = ({ role, type }: Parameter): boolean =>
  type === "string" && (role === "length" || role === "map_units");

export function bindAmounts(parameter: Parameter, given: unknown): (Quantity | number)[] {
  return asList(given)
    .flatMap((item) => String(item).split(","))
    .map((item) => {
      // Where such a list holds an area, the engine takes it in square metres in any CRS.
      const area = parseAmount(item, "area");
      if (typeof area !== "string" && area.basis === "ground") return area.value;
      return toNumber(item) === -1 ? -1 : bindQuantity(parameter, item, false);
    });
}

export function bindQuantity(parameter: Parameter, given: unknown, isDefault: boolean): Quantity | number {
  const dimension = isArea(parameter) ? "area" : "length";
  const amount = parseAmount(given, dimension);
  if (typeof amount === "string") throw invalid(parameter, amount);
  // Zero is the same in every unit, and a negative default means "no limit".
  const isMarker = amount.value === 0 || (amount.value < 0 && amount.value === parameter.default);
  if (isMarker) return isDefault ? amount.value : checkRange(parameter, amount.value);
  if (parameter.role === "metres" || parameter.role === "square_metres") {
    if (amount.basis === "degrees") throw invalid(parameter, 'this is a ground distance; give it as "500 m".');
    return checkRange(parameter, amount.value);
  }
  if (!isDefault && (amount.basis === "layer" || amount.value < 0)) checkRange(parameter, amount.value);
  return new Quantity(parameter, amount, dimension, isDefault);
}

export function bindBoolean(parameter: Parameter, given: unknown): boolean {
  const text = String(given).toLowerCase();
  if (!["true", "false", "1", "0"].includes(text)) throw invalid(parameter, `${quoted(given)} is not true or false.`);
  return text === "true" || text === "1";
}

function optionIndex(parameter: Parameter, given: unknown): number {
  const options = parameter.options ?? [];
  const simple = (label: string): string => label.toLowerCase().replace(/[\s_-]+/g, "");
  const only = (test: (label: string) => boolean): number =>
    options.filter(test).length === 1 ? options.findIndex(test) : -1;
  if (typeof given === "string") {
    // A label may be given without the remark in brackets that some carry.
    const found = [
      options.indexOf(given),
      only((label) => simple(label) === simple(given)),
      only((label) => simple(label.replace(/\s*\(.*\)$/, "")) === simple(given)),
    ].find((index) => index >= 0);
    if (found !== undefined) return found;
  }
  const index = toNumber(given);
  if (index !== undefined && options[index] !== undefined) return index;
  const near = nearName(String(given), options);
  const accepted = options.map((label, position) => `${position} ${JSON.stringify(label)}`).join(", ");
  throw invalid(
    parameter,
    `${quoted(given)} is not a choice. ${near ? `Did you mean ${near}? ` : ""}Accepted: ${accepted}.`,
  );
}

export function bindEnum(parameter: Parameter, given: unknown): unknown {
  const one = (item: unknown): unknown => {
    const index = optionIndex(parameter, item);
    return parameter.by_label ? parameter.options?.[index] : index;
  };
  if (!parameter.multiple) return one(given);
  const listed = typeof given === "string" && /^\d+(,\d+)+$/.test(given) ? given.split(",") : asList(given);
  return listed.map(one);
}

export function bindRange(parameter: Parameter, given: unknown): number[] {
  const ends = (typeof given === "string" ? given.split(",") : asList(given)).map(toNumber);
  const [low, high] = ends;
  if (ends.length !== 2 || low === undefined || high === undefined || low > high) {
    throw invalid(parameter, `${quoted(given)} is not a range. Give [minimum, maximum].`);
  }
  return [low, high];
}

const MAX_TEXT = 100_000;

export function bindText(parameter: Parameter, given: unknown): string {
  if (typeof given === "object") throw invalid(parameter, `${quoted(given)} is not text.`);
  const text = String(given);
  if (text.length > MAX_TEXT) throw invalid(parameter, `the text is over the limit of ${MAX_TEXT} characters.`);
  if (text.includes("\0")) throw invalid(parameter, "the text holds a NUL character. Remove it.");
  return text;
}
