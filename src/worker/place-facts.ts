/** West, south, east, north. */
export type Box = [number, number, number, number];
export type GeoTransform = [number, number, number, number, number, number];

export interface CrsFacts {
  /** An authority code where one matches, otherwise the whole definition. */
  id: string;
  name: string;
  geographic: boolean;
  unit: string;
  metres_per_unit: number | null;
  datum: string | null;
}

export interface Placement {
  /** West is greater than east where the box crosses the antimeridian. */
  lonlat: Box;
  /**
   * Ground metres in one x unit and in one y unit, and the cosine of the angle between them on the ground: at the
   * centre, at each corner, then midway along the south, north, west and east sides.
   */
  ground: [number, number, number][];
}

export interface Located {
  crs: CrsFacts | null;
  extent: Box | null;
  placement: Placement | null;
}
