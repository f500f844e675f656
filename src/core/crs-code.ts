/** Whether a CRS's id is a code, such as EPSG:4326. One that has none goes by its whole definition. */
export const isCrsCode = (id: string): boolean => /^\w+:\w+$/.test(id);
