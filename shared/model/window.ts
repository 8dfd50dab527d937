import { z } from 'zod';

export const VIEWS = ['data', 'tree', 'impurity', 'evaluation', 'reports'] as const;
export const LANGUAGES = ['en', 'ko'] as const;
export const LANGUAGE_CHOICES = ['system', ...LANGUAGES] as const;
export const THEME_CHOICES = ['system', 'light', 'dark'] as const;

export const choicesSchema = z.object({
  language: z.enum(LANGUAGE_CHOICES),
  theme: z.enum(THEME_CHOICES),
});

export const lastViewSchema = z.object({
  datasetId: z.int().nullable(),
  treeId: z.int().nullable(),
  view: z.enum(VIEWS),
});

export type View = (typeof VIEWS)[number];
export type Choices = z.infer<typeof choicesSchema>;
export type LastView = z.infer<typeof lastViewSchema>;

export interface Appearance extends Choices {
  /** The language that the choice comes to on this system. */
  spoken: Language;
}

export type Language = (typeof LANGUAGES)[number];
