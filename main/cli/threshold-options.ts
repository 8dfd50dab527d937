import { InvalidArgumentError, Option } from 'commander';
import { thresholdRuleSchema, type ThresholdRule } from '#shared/model/decision.ts';

export function positiveOption(): Option {
  return new Option(
    '--positive <label>',
    'the class to set against the rest (default: the rarest)',
  );
}

export function thresholdOption(): Option {
  return new Option(
    '--threshold <how>',
    'the decision rule: a share P for the positive class, macro-f1, best-f1, cost:FP,FN or none (default: macro-f1 under --prune auto)',
  ).argParser(parseThreshold);
}

export function factorOption(): Option {
  return new Option(
    '--factor <class=N>',
    'answer the highest probability × factor; repeats (default: 1)',
  )
    .argParser(collectFactor)
    .conflicts('threshold');
}

function collectFactor(text: string, earlier?: ThresholdRule): ThresholdRule {
  const [, label = '', factor] = /^(.+)=([^=]+)$/s.exec(text) ?? [];
  const factors = [
    ...(earlier?.kind === 'factors' ? earlier.factors : []),
    { label, factor: Number(factor) },
  ];
  const { data } = thresholdRuleSchema.safeParse({ kind: 'factors', factors });
  if (data) return data;
  throw new InvalidArgumentError('Give a class and a number above 0: fraud=5.');
}

function parseThreshold(text: string): ThresholdRule {
  const { data } = thresholdRuleSchema.safeParse(readRule(text));
  if (data) return data;
  throw new InvalidArgumentError(
    'Give a share from 0 to 1, macro-f1, best-f1, none, or cost:FP,FN with the costs, above 0, of a false positive and a false negative.',
  );
}

function readRule(text: string): unknown {
  if (['none', 'macro-f1', 'best-f1'].includes(text)) return { kind: text };
  const costs = /^cost:(.+),(.+)$/.exec(text)?.slice(1).map(Number);
  if (costs) return { kind: 'lowest-cost', falsePositive: costs[0], falseNegative: costs[1] };
  return { kind: 'given', share: text.trim() === '' ? NaN : Number(text) };
}
