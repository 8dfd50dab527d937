import { quote } from './phrases.ts';

export const reportProblems = {
  'report-format': (p: { path: string; extensions: string[] }) =>
    `A report’s format follows its extension, and ${quote(p.path)} has none that Coppice writes. ` +
    `End the name with ${p.extensions.slice(0, -1).join(', ')} or ${p.extensions.at(-1)}.`,
  'report-pdf': (p: { path: string }) =>
    `Only the desktop app can print ${quote(p.path)}, with Export as PDF. Here, end the name with .html, and print that page from a browser.`,
  'report-data-gone': (p: { fileName: string; sha256: string }) =>
    `This report cannot be re-run, because its data is no longer in the workspace. Open the same ${quote(p.fileName)} again, unchanged (its SHA-256 begins ${p.sha256.slice(0, 12)}), then re-run it.`,
  'report-not-repeatable': (_: object) =>
    'Only a report of a tree or of two columns in the workspace can be re-run. To check this one, use the command at its end, or score its file again in Evaluation.',
  'report-newer': (p: { version: number; supported: number }) =>
    `This report was saved by a newer Coppice (format ${p.version}; this one reads up to ${p.supported}). Update Coppice to open it.`,
  'report-damaged': (_: object) =>
    'This report is damaged and cannot be read. Delete it, and save it again from its tree or columns.',
};
