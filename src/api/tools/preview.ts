export const PREVIEW_TOOLS = {};
