import type { Messages } from './en/index.ts';

// Problems and warnings travel as a code with parameters, so that each language can word them.
// Both types follow from the English catalogue: adding a message there adds its code.

type ParamsOf<Catalogue> = {
  [Code in keyof Catalogue]: Catalogue[Code] extends (params: infer Params) => string
    ? Params
    : never;
};
type Notice<Params, Code extends keyof Params> = {
  [Each in Code]: { code: Each; params: Params[Each] };
}[Code];
type Wording<Params> = { [Code in keyof Params]: (params: Params[Code]) => string };

export type ProblemParams = ParamsOf<Messages['problems']>;
export type ProblemCode = keyof ProblemParams;
export type Problem<Code extends ProblemCode = ProblemCode> = Notice<ProblemParams, Code>;

type WarningParams = ParamsOf<Messages['warnings']>;
export type WarningCode = keyof WarningParams;
export type Warning<Code extends WarningCode = WarningCode> = Notice<WarningParams, Code>;

export function wordProblem<Code extends ProblemCode>(
  messages: Messages,
  { code, params }: Problem<Code>,
): string {
  const wording: Wording<ProblemParams> = messages.problems;
  return wording[code](params);
}

export function wordWarning<Code extends WarningCode>(
  messages: Messages,
  { code, params }: Warning<Code>,
): string {
  const wording: Wording<WarningParams> = messages.warnings;
  return wording[code](params);
}
