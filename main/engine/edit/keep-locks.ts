import { NONE, ROOT, type Feature, type Model } from '#shared/model/tree.ts';
import { InputError } from '#shared/problem.ts';
import type { Basis } from '../explore/basis.ts';
import type { Rule } from '../grow/draft.ts';
import type { Workers } from '../score/fit-folds.ts';
import { shapedFrom, shootsOf, type Shaped } from './apply-edit.ts';
import { keepPoolWhole } from './choice.ts';
import { cutToLocks, growBelow } from './grow-below.ts';
import { listShoots, type Shoot } from './refit.ts';

/** Grows a tree as `automatic` was grown, but around the locked splits of `old`. */
export async function keepLocks(
  { basis, automatic, old }: { basis: Basis; automatic: Model; old: Shaped },
  workers: Workers,
): Promise<Shaped> {
  const root = stemOf(basis, old);
  const site = { root, shoot: root, rows: basis.scheme.grown, depth: 0 };
  await growBelow(basis, automatic.recipe, site, workers);
  return shapedFrom(root, automatic);
}

/** The locked splits and those on the way to them, as they stand on another basis. */
export function stemOf(basis: Basis, old: Shaped): Shoot {
  const root = shootsOf(old)[ROOT];
  cutToLocks(root);
  for (const shoot of listShoots(root)) {
    shoot.rule &&= carryOver(shoot.rule, old.model.features[shoot.rule.feature], basis);
  }
  return root;
}

/** Other settings may offer other columns, and pool other levels. */
function carryOver(rule: Rule, { name }: Feature, { features, data }: Basis): Rule {
  const feature = features.findIndex((each) => each.name === name);
  if (feature === NONE) throw new InputError('lock-needs-column', { column: name });
  const input = data.inputs[feature];
  const groups = rule.groups && input.kind === 'levels' ? keepPoolWhole(input, rule.groups) : null;
  return { ...rule, feature, groups };
}
