import { basename, parse } from 'node:path';
import { Option } from 'commander';
import {
  buildReport,
  renderReport,
  reportFormatOf,
  type Findings,
} from '#main/export/report-file.ts';
import type { ReadResult } from '#main/ingest/read-table.ts';
import { TEXT_FORMATS, type ReportData } from '#shared/model/report.ts';
import { writeOutput } from './write-output.ts';

export interface ReportFlags {
  report?: string;
}

export function reportOption(): Option {
  const extensions = TEXT_FORMATS.map((format) => `.${format}`).join(', ');
  return new Option('--report <file>', `write a report: ${extensions}`).argParser((path) => {
    // Refuses an unknown extension now, and not after the work.
    reportFormatOf(path, TEXT_FORMATS);
    return path;
  });
}

export async function writeReport(
  { report: path }: ReportFlags,
  file: string,
  { table, sha256, reading }: Pick<ReadResult, 'table' | 'sha256'> & Pick<ReportData, 'reading'>,
  findings: Findings,
): Promise<void> {
  if (path === undefined) return;
  const data = {
    name: parse(file).name,
    fileName: basename(file),
    sha256,
    rows: table.rows,
    reading,
  };
  await writeOutput(
    path,
    renderReport(buildReport(data, findings), reportFormatOf(path, TEXT_FORMATS)),
  );
}
