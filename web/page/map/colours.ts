type Channels = [number, number, number];

/** These read on both the light and the dark ground. */
const INKS = ["#2f81e0", "#e8632b", "#1fa06a", "#a862d6", "#b8901a", "#17c2d5", "#d9306a", "#7d8a99"];
const LEVELS = [20, 65, 110, 155, 200, 245];
export const SELECTED = "#ffd400";

const channelsOf = (hex: string): Channels =>
  [1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)) as Channels;
const hexOf = (channels: number[]): string => `#${channels.map((one) => one.toString(16).padStart(2, "0")).join("")}`;

/** The eye tells greens apart best, and blues worst. */
const apart = ([r, g, b]: Channels, [r2, g2, b2]: Channels): number =>
  3 * (r - r2) ** 2 + 4 * (g - g2) ** 2 + 2 * (b - b2) ** 2;

const MIDDLE_TONES = LEVELS.flatMap((r) => LEVELS.flatMap((g) => LEVELS.map((b): Channels => [r, g, b]))).filter(
  ([r, g, b]) => Math.abs(0.3 * r + 0.59 * g + 0.11 * b - 130) < 60,
);

/** The first free ink; past those, the colour that is furthest from all that are in use. */
export function freshColour(used: string[]): string {
  const taken = [...used, SELECTED].map(channelsOf);
  const room = (one: Channels): number => Math.min(...taken.map((other) => apart(one, other)));
  const furthest = (): Channels => MIDDLE_TONES.reduce((best, one) => (room(one) > room(best) ? one : best));
  return INKS.find((ink) => !used.includes(ink)) ?? hexOf(furthest());
}
