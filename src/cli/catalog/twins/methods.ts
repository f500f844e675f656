import type { TWIN_FORMS } from "../../../catalog/entry.js";

export type TwinForm = (typeof TWIN_FORMS)[number];

/** Shifts of about a tenth of a millimetre, which make ties fall one way or the other. */
export const NUDGES = ["north_east", "south_west", "north_west", "south_east"] as const;
export type Storage = TwinForm | (typeof NUDGES)[number] | "base";

/** Near the site, a twin's coordinate is `origin + (coordinate - site) * scale`, axis by axis. */
export interface Frame {
  home: string;
  site: [number, number];
  crs: string;
  /** Degrees east that the ground itself is carried. */
  shift: number;
  origin: [number, number];
  scale: [number, number];
}

export type Frames = { home: Frame } & Partial<Record<Storage, Frame>>;

export interface Results {
  files: Record<string, string>;
  values: Record<string, unknown>;
}

declare module "../../../worker/protocol.js" {
  interface Methods {
    twin_frames: [{ folder: string }, Frames | null];
    store_twin: [
      { source: string; folder: string; form: Storage; frame: Frame },
      { name: string; moved_from?: string | null } | null,
    ];
    compare_twin: [
      {
        bases: Results[];
        twin: Results;
        frame: Frame;
        inputs: string[];
        coordinate_columns: string[];
        random: boolean;
      },
      { differences: string[]; traces: string[] },
    ];
  }
}
