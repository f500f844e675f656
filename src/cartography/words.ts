export const whole = (count: number): string => count.toLocaleString("en-US");
export const counted = (count: number, noun: string): string => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

/** A value with just the digits that matter in a range as wide as `span`. */
export function rounded(value: number, span: number): string {
  const size = Math.abs(value);
  if (size >= 1e12 || (size > 0 && Math.max(size, span) < 1e-5)) return value.toExponential(2);
  const digits = span > 0 ? Math.max(0, 2 - Math.floor(Math.log10(span))) : 6;
  return value.toLocaleString("en-US", { maximumFractionDigits: Math.min(12, digits) }).replace(/^-0$/, "0");
}

/** Without the last digits' noise, as in 0.1 + 0.2. */
export const tidy = (value: number): number => Number(value.toPrecision(15)) + 0;

export function decimalsOf(value: number): number {
  const [digits = "", power] = value.toExponential().split("e");
  return Math.max(0, (digits.split(".")[1]?.length ?? 0) - Number(power));
}

/** A number in full, with a true minus sign. */
export function figure(value: number, decimals = decimalsOf(value)): string {
  const extreme = Math.abs(value) >= 1e15 || (value !== 0 && Math.abs(value) < 1e-6);
  const digits = { minimumFractionDigits: decimals > 6 ? 0 : decimals, maximumFractionDigits: Math.min(20, decimals) };
  return (extreme ? value.toExponential() : value.toLocaleString("en-US", digits)).replace(/^-/, "−");
}

/** The largest of 1, 2, 5, 10, 20 and so on that is at most `room`. */
export function roundNumber(room: number): number {
  const power = 10 ** Math.floor(Math.log10(room));
  return tidy(power * ([5, 2].find((step) => tidy(step * power) <= room) ?? 1));
}

export const shortened = (text: string): string =>
  [...text].length > 120 ? `${[...text].slice(0, 119).join("")}…` : text;

export const withUnits = (name: string, units?: string): string => (units ? `${name} (${units})` : name);
