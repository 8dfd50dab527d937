export const launchProblems = {
  'no-display': (_: object) =>
    'There is no display here, so the window cannot open. The command line needs none:\n\n' +
    '  npm start -- train FILE --target COLUMN\n' +
    '  npm start -- --help\n\n' +
    'Where Coppice is installed, write “coppice” in place of “npm start --”.',
  'no-runtime': (p: { detail: string }) => `The window cannot open. ${p.detail}`,
};
