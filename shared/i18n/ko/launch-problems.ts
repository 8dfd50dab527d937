import type * as english from '../en/launch-problems.ts';

export const launchProblems: typeof english.launchProblems = {
  'no-display': () =>
    '디스플레이가 없어 창을 열 수 없습니다. 명령줄은 디스플레이 없이 쓸 수 있습니다: “npm start -- train FILE --target COLUMN” 또는 “npm start -- --help”.',
  'no-runtime': (p) => `창을 열 수 없습니다. ${p.detail}`,
};
