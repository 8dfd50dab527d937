export const launchProblems = {
  'no-display': (_: object) =>
    'There is no display here, so the window cannot open. The command line needs none: ' +
    'try “npm start -- train FILE --target COLUMN”, or “npm start -- --help”.',
  'no-runtime': (p: { detail: string }) => `The window cannot open. ${p.detail}`,
};
