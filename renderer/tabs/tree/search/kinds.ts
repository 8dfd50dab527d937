export const KINDS = ['greedy', 'searched'] as const;
export type Kind = (typeof KINDS)[number];

export const COLOURS: Record<Kind, string> = {
  greedy: 'var(--neutral-mark)',
  searched: 'var(--accent)',
};
