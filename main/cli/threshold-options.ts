import { InvalidArgumentError, Option } from 'commander';
import { thresholdRuleSchema, type ThresholdRule } from '#shared/model/threshold.ts';

export function positiveOption(): Option {
  return new Option(
    '--positive <label>',
    'the class to set against the rest (default: the rarest)',
  );
}

export function thresholdOption(): Option {
  return new Option(
    '--threshold <how>',
    'answer the positive class from this share: P, best-f1 or cost:FP,FN (default: none)',
  ).argParser(parseThreshold);
}

function parseThreshold(text: string): ThresholdRule {
  const { data } = thresholdRuleSchema.safeParse(readRule(text));
  if (data) return data;
  throw new InvalidArgumentError(
    'Give a share from 0 to 1, best-f1, or cost:FP,FN with the costs, above 0, of a false positive and a false negative.',
  );
}

function readRule(text: string): unknown {
  if (text === 'best-f1') return { kind: text };
  const costs = /^cost:(.+),(.+)$/.exec(text)?.slice(1).map(Number);
  if (costs) return { kind: 'lowest-cost', falsePositive: costs[0], falseNegative: costs[1] };
  return { kind: 'given', share: text.trim() === '' ? NaN : Number(text) };
}
