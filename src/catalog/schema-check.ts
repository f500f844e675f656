import { readFileSync } from "node:fs";
import { Ajv2020, type ErrorObject, type ValidateFunction } from "ajv/dist/2020.js";
import { quoted, suggest } from "../core/errors.js";
import { packagePath } from "../core/package.js";

export interface SchemaFault {
  path: string[];
  message: string;
}

const validators = new Map<string, ValidateFunction>();

function explain({ keyword, params, instancePath, data, parentSchema, message }: ErrorObject): SchemaFault {
  const path = instancePath.split("/").slice(1);
  switch (keyword) {
    case "required":
      return { path: [...path, params.missingProperty], message: "is missing. Add it." };
    case "additionalProperties": {
      const name: string = params.additionalProperty;
      const hint = data && (data as Record<string, unknown>)[name] === null ? " Quote text that holds a comma." : "";
      const known = Object.keys(parentSchema?.properties ?? {});
      return { path: [...path, name], message: `is not a known field.${hint} ${suggest(name, known)}` };
    }
    case "enum":
      return { path, message: `${quoted(data)} is not allowed. ${suggest(String(data), params.allowedValues)}` };
    case "const":
      return { path, message: `is ${quoted(data)}, but this release reads only ${quoted(params.allowedValue)}.` };
    case "type": {
      const hint = params.type === "string" ? " Put it in quotes." : "";
      return { path, message: `must be of type ${params.type}, not ${quoted(data, 80)}.${hint}` };
    }
    case "pattern":
      return { path, message: `${quoted(data)} is not an operation id. Write it as provider:name.` };
    default:
      return { path, message: `${message}.` };
  }
}

/** Holds a value to one of the published schemas in schemas/. */
export function schemaFaults(schema: string, value: unknown): SchemaFault[] {
  let validate = validators.get(schema);
  if (!validate) {
    const source = JSON.parse(readFileSync(packagePath("schemas", `${schema}.schema.json`), "utf8"));
    validate = new Ajv2020({ allErrors: true, verbose: true, validateFormats: false }).compile(source);
    validators.set(schema, validate);
  }
  return validate(value) ? [] : (validate.errors ?? []).map(explain);
}
