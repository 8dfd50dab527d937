import type { PackedKind } from '#shared/i18n/en/formats.ts';
import { InputError } from '#shared/problem.ts';

/** Whatever a format's library throws, the file is at fault. */
export function asDamage(kind: PackedKind, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const detail = error instanceof Error ? error.message : String(error);
  return new InputError('damaged-file', { kind, detail });
}

export function limitUnpacked(kind: PackedKind, bytes: number, limit: number): void {
  if (bytes > limit) throw new InputError('unpacks-too-large', { kind, limit });
}

export function limitDeclared(unit: 'row' | 'column' | 'cell', count: number, limit: number): void {
  if (count > limit) throw new InputError('declares-too-many', { unit, count, limit });
}
