import { quote } from './phrases.ts';

export const reportProblems = {
  'report-format': (p: { path: string; extensions: string[] }) =>
    `A report’s format follows its extension, and ${quote(p.path)} has none that Coppice writes. ` +
    `End the name with ${p.extensions.join(' or ')}.`,
  'report-newer': (p: { version: number; supported: number }) =>
    `This report was saved by a newer Coppice (format ${p.version}; this one reads up to ${p.supported}). Update Coppice to open it.`,
  'report-damaged': (_: object) =>
    'This report is damaged and cannot be read. Delete it, and save it again from its tree or columns.',
};
