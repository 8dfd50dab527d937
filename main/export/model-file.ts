import { z } from 'zod';
import { flatten } from '#main/engine/grow/draft.ts';
import { COLUMN_TYPES } from '#shared/model/columns.ts';
import { valueRulesSchema } from '#shared/model/reading.ts';
import { recipeSchema, type Recipe } from '#shared/model/recipe.ts';
import { targetStepSchema } from '#shared/model/steps.ts';
import type { Model } from '#shared/model/tree.ts';
import { InputError } from '#shared/problem.ts';
import { draftFromJson, nodeJsonSchema, nodesToJson, withListedRows } from './model-nodes.ts';

const FORMAT = 'coppice-model';
export const MODEL_VERSION = 2;

const column = { name: z.string(), type: z.enum(COLUMN_TYPES) };

export const modelJsonSchema = z.object({
  format: z.literal(FORMAT),
  version: z.int().min(1).max(MODEL_VERSION),
  target: z.object({
    ...column,
    labels: z.array(z.string()).min(1).nullable(),
    step: targetStepSchema.optional(),
  }),
  features: z.array(z.object({ ...column, levels: z.array(z.string()) })),
  recipe: recipeSchema,
  reading: valueRulesSchema.optional(),
  trainingData: z
    .object({
      rows: z.int().min(0),
      columns: z.array(z.object({ name: z.string(), checksum: z.int() })),
    })
    .optional(),
  nodes: z.array(nodeJsonSchema).min(1),
});

export type ModelJson = z.infer<typeof modelJsonSchema>;

export function modelToJson({ tree, ...rest }: Model): ModelJson {
  return { format: FORMAT, version: MODEL_VERSION, ...rest, nodes: nodesToJson(tree) };
}

/** `name` is how a refusal calls the model. */
export function modelFromJson(json: ModelJson, name = 'This'): Model {
  const { target, features, recipe, reading, trainingData } = json;
  const damaged = (detail: string): Error => new InputError('model-damaged', { name, detail });
  const misfit = misfitOf(recipe, target.labels?.length ?? 0);
  if (misfit) throw damaged(`recipe.${misfit} is wrong`);
  const root = draftFromJson(json, damaged);
  const tree = withListedRows(flatten(root, target.labels?.length ?? 0), json.nodes, damaged);
  return {
    target,
    features,
    recipe,
    tree,
    ...(reading && { reading }),
    ...(trainingData && { trainingData }),
  };
}

/** The part of a recipe that speaks of other classes than the target has. */
function misfitOf({ labelRule, search, threshold }: Recipe, classes: number): string | null {
  if (labelRule && [labelRule.gains, labelRule.costs].some(({ length }) => length !== classes)) {
    return 'labelRule';
  }
  if (search?.positive !== undefined && search.positive >= classes) return 'search.positive';
  return threshold && threshold.positive >= classes ? 'threshold.positive' : null;
}

export function writeModel(model: Model): string {
  return `${JSON.stringify(modelToJson(model))}\n`;
}

export function readModel(text: string, name: string): Model {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new InputError('model-damaged', { name, detail: 'it is not JSON' });
  }
  const header = z.object({ format: z.literal(FORMAT), version: z.int() }).safeParse(json).data;
  if (header && header.version > MODEL_VERSION) {
    throw new InputError('model-too-new', { name, version: header.version });
  }
  const { data, error } = modelJsonSchema.safeParse(json);
  if (data) return modelFromJson(data, name);
  const detail = `${z.core.toDotPath(error.issues[0].path) || 'its content'} is wrong`;
  throw new InputError('model-damaged', { name, detail });
}
