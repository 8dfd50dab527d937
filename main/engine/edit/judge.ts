import type { Editing, ScoreChange } from '#shared/model/edits.ts';
import type { Evaluation } from '#shared/model/evaluation.ts';
import { isChosenFromRows } from '#shared/model/threshold.ts';
import type { Model } from '#shared/model/tree.ts';
import { leafCount } from '#shared/tree/nodes.ts';
import type { Basis } from '../explore/basis.ts';
import { Router } from '../predict/router.ts';
import { assess, truthOf } from '../score/assess.ts';
import { evaluate } from '../score/evaluate.ts';
import { judgedOn, pairedChange } from '../score/paired.ts';
import { dealtBy } from '../score/validation.ts';
import { withCurves } from '../threshold/curves.ts';
import { withOwnRule } from '../threshold/set-threshold.ts';

export interface Standing {
  basis: Basis;
  model: Model;
}

type Comparisons = Pick<Editing, 'lastChange' | 'againstAutomatic' | 'automaticLeaves'>;

/** The validation rows, or the training rows where there are none. */
export function steeringRows({ scheme }: Basis): Uint32Array {
  return scheme.folds[0]?.scored ?? scheme.grown;
}

export function answersOf({ basis, model }: Standing, rows = steeringRows(basis)): Float64Array {
  return new Router(model.tree, basis.data.inputs, model.recipe).predict(rows);
}

/** Scores an edited tree. `before` stands on the same rows, though perhaps on other columns. */
export function judgeEdited(
  edited: Standing & { automatic: Model | null; before: Standing | null },
): ReturnType<typeof assess> & { comparisons: Comparisons } {
  const { basis, automatic, before } = edited;
  const model = edited.model === automatic ? automatic : ruledAfresh(edited);
  const answers = answersOf({ basis, model });
  const against = (other: Standing): ScoreChange | null => {
    const change = pairedChange(
      truthOf(basis),
      steeringRows(basis),
      answersOf(other),
      answers,
      basis.data.groups,
    );
    return judgedOn(basis.scheme.on, change);
  };
  return {
    ...assess(basis, model, []),
    comparisons: {
      lastChange: before && against(before),
      againstAutomatic: automatic && against({ basis, model: automatic }),
      automaticLeaves: leafCount((automatic ?? model).tree),
    },
  };
}

/** A rule that is to be the best is the best for this tree, not for the one that it came from. */
function ruledAfresh({ basis, model }: Standing): Model {
  return isChosenFromRows(basis.plan.aim?.rule)
    ? withOwnRule(basis, basis.scheme.grown, model)
    : model;
}

/** The only reader of the test rows. */
export function scoreTest({ share, ...standing }: Standing & { share: number }): Evaluation {
  const { sealed = new Uint32Array() } = standing.basis.scheme;
  const answers = answersOf(standing, sealed);
  const on = { kind: 'test', share, ...dealtBy(standing.basis.data, sealed) } as const;
  const { basis, model } = standing;
  const truth = truthOf(basis);
  const evaluation = evaluate(truth, sealed, answers, on);
  const { aim } = basis.plan;
  if (!aim || !('codes' in truth)) return evaluation;
  const scores = new Router(model.tree, basis.data.inputs, model.recipe).sharesOf(
    sealed,
    aim.positive,
  );
  return withCurves(evaluation, truth, aim.positive, [{ rows: sealed, scores }]);
}
