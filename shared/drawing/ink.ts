/** Drawings leave the app, so they carry their own colours. */
export const INK = {
  text: '#1b2130',
  muted: '#5d6679',
  line: '#cfd4de',
  branch: '#d8dce5',
  paper: '#ffffff',
  track: '#e8ebf0',
  mean: '#b4c6ee',
};
