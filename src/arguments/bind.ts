import { destinationKind, type Operation, type Parameter } from "../catalog/operation.js";
import { AlidadeError, quoted, suggest } from "../core/errors.js";
import { type Call, CrsValue, InputRef, invalid, standIns } from "./call.js";
import { bindDestination } from "./destination.js";
import { parseFormula } from "./formula.js";
import { bindEnum, bindQuantity, takesUnit } from "./scalars.js";
import { bindValue, formulaDialect } from "./value.js";

export const isAbsent = (value: unknown): boolean =>
  value === undefined || value === null || value === "" || (Array.isArray(value) && value.length === 0);

function bindOne(call: Call, parameter: Parameter, given: unknown): void {
  const { operation, values } = call;
  const kind = destinationKind(parameter);
  if (isAbsent(given) || (kind && given === "TEMPORARY_OUTPUT")) {
    if (parameter.required) {
      const what = parameter.note ? ` ${parameter.note}` : "";
      throw invalid(parameter, `${operation.id} needs this argument.${what}`, "MISSING_ARGUMENT");
    }
    if (isAbsent(parameter.default)) {
      if (parameter.ownDefault) values[parameter.name] = parameter.default;
    } else if (takesUnit(parameter) && !parameter.withheld)
      values[parameter.name] = bindQuantity(parameter, parameter.default, true);
    else if (parameter.ownDefault) values[parameter.name] = bindValue(operation, parameter, parameter.default, []);
    else if (parameter.type === "crs") values[parameter.name] = new CrsValue(String(parameter.default));
  } else if (parameter.withheld) {
    throw invalid(parameter, `this argument is withheld. ${parameter.withheld} Leave it out.`, "ARGUMENT_WITHHELD");
  } else if (kind) call.outputs.push(bindDestination(parameter, kind, given));
  else values[parameter.name] = bindValue(operation, parameter, given, call.texts);
}

/** A number may be a distance under one choice and a count or a time under another. */
function withRoleInForce(operation: Operation, parameter: Parameter, given: Record<string, unknown>): Parameter {
  const holds = Object.entries(parameter.when ?? {}).every(([name, label]) => {
    const choice = operation.parameters.find((other) => other.name === name);
    return choice && bindEnum(choice, given[name] ?? choice.default ?? 0) === bindEnum(choice, label);
  });
  return holds ? parameter : { ...parameter, role: undefined };
}

function checkFormulaLetters({ operation, values, given }: Call, parameter: Parameter): void {
  const dialect = formulaDialect(parameter);
  if (!dialect || dialect === "raster_formula") return;
  for (const letter of parseFormula(String(values[parameter.name] ?? parameter.default ?? "0"), dialect).variables) {
    const needed = operation.engine.letterParameter(letter);
    if (isAbsent(given[needed])) {
      throw invalid(parameter, `${letter} is not defined: give ${needed}, or leave it out.`, "MISSING_ARGUMENT");
    }
  }
}

/**
 * Checks arguments against an operation, touching no file, and reports every fault.
 * An argument for which `isPending` holds counts as given, and is judged when its value is known.
 */
export function checkArguments(
  operation: Operation,
  given: Record<string, unknown>,
  isPending: (value: unknown) => boolean = () => false,
): { call: Call; faults: AlidadeError[] } {
  const call: Call = { operation, given, values: {}, inputs: [], outputs: [], texts: [] };
  const accepted = operation.parameters.filter((parameter) => !parameter.withheld).map(({ name }) => name);
  const faults = Object.keys(given)
    .filter((name) => !operation.parameters.some((parameter) => parameter.name === name))
    .map((name) => {
      const message = `${operation.id} has no argument ${quoted(name)}. ${suggest(name, accepted)}`;
      return new AlidadeError("UNKNOWN_ARGUMENT", message, { argument: name, accepted });
    });
  for (const parameter of operation.parameters) {
    if (isPending(given[parameter.name]) && !parameter.withheld) continue;
    try {
      bindOne(call, withRoleInForce(operation, parameter, given), given[parameter.name]);
      checkFormulaLetters(call, parameter);
    } catch (error) {
      if (!(error instanceof AlidadeError)) throw error;
      faults.push(error.details.argument ? error : invalid(parameter, error.message, error.code));
    }
  }
  call.inputs = standIns(call.values, InputRef);
  return { call, faults };
}

export function bindArguments(operation: Operation, given: Record<string, unknown>): Call {
  const { call, faults } = checkArguments(operation, given);
  const [first] = faults;
  if (!first) return call;
  const message = faults.slice(0, 10).map((fault) => fault.message);
  throw new AlidadeError(first.code, message.join("\n"), first.details);
}
