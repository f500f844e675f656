export const MAP_TOOLS = {};
