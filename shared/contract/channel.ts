import { z } from 'zod';

export interface Channel<Schema extends z.ZodType = z.ZodType, Response = unknown> {
  request: Schema;
  /** Never set: it only carries the type. Responses come from the main process, which is trusted. */
  response?: Response;
}

export function channel<Schema extends z.ZodType>(
  request: Schema,
): { returns: <Response = void>() => Channel<Schema, Response> } {
  return { returns: () => ({ request }) };
}

export const id = z.int().positive();
export const LONGEST_NAME = 200;
export const name = z.string().trim().min(1).max(LONGEST_NAME);
export const nothing = z.strictObject({});
export const position = z.int().nonnegative();
export const oneTree = z.strictObject({ treeId: id });
export const oneNode = oneTree.extend({ node: position });
