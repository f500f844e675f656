import type { OperationDescription } from "../arguments/describe.js";
import type { OutsideOperation } from "../run/outside.js";

/** An outside operation's description: its entry's words, with its own schema less what a preset fixes. */
export function describeOutside(described: OperationDescription, outside: OutsideOperation): OperationDescription {
  const { properties = {}, required = [] } = outside.parameters as { properties?: object; required?: string[] };
  const isOpen = (name: string): boolean => !Object.hasOwn(described.preset?.arguments ?? {}, name);
  return {
    ...described,
    unverified: outside.entry.unverified,
    requires_approval: outside.isGated(),
    parameters: {
      ...outside.parameters,
      properties: Object.fromEntries(Object.entries(properties).filter(([name]) => isOpen(name))),
      required: required.filter(isOpen),
    },
  };
}
