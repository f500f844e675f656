export const whole = (count: number): string => count.toLocaleString("en-US");
export const counted = (count: number, noun: string): string => `${whole(count)} ${noun}${count === 1 ? "" : "s"}`;

/** A value with just the digits that matter in a range as wide as `span`. */
export function rounded(value: number, span: number): string {
  const size = Math.abs(value);
  if (size >= 1e12 || (size > 0 && Math.max(size, span) < 1e-5)) return value.toExponential(2);
  const digits = span > 0 ? Math.max(0, 2 - Math.floor(Math.log10(span))) : 6;
  return value.toLocaleString("en-US", { maximumFractionDigits: Math.min(12, digits) }).replace(/^-0$/, "0");
}
