export const growingWarnings = {};
