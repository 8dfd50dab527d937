// Neighbours differ in lightness as well as hue, so that they stay apart without colour vision.
// Each shows on both a light and a dark surface, so a class keeps its colour in every theme.
const HUES = [
  '#4a7bd0',
  '#ee9336',
  '#1b8a6b',
  '#d987b5',
  '#7049b3',
  '#e3c93c',
  '#b5432a',
  '#6cc5e6',
  '#66702a',
  '#9aa1ad',
];

/** Each later round of the hues is mixed with white (255) or black (0). */
const ROUNDS = [
  { towards: 0, share: 0 },
  { towards: 255, share: 0.45 },
  { towards: 0, share: 0.28 },
  { towards: 255, share: 0.22 },
];

/** The colour of the class at this position among the target's labels, as #rrggbb. */
export function classColour(index: number): string {
  const { towards, share } = ROUNDS[Math.floor(index / HUES.length) % ROUNDS.length];
  return HUES[index % HUES.length].replaceAll(/\w\w/g, (channel) =>
    Math.round(parseInt(channel, 16) * (1 - share) + towards * share)
      .toString(16)
      .padStart(2, '0'),
  );
}
