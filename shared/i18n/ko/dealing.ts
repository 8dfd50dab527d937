import { formatPercent } from '../../formatting/numbers.ts';
import type * as english from '../en/dealing.ts';
import { counted, quote } from './phrases.ts';

export const dealing: typeof english.dealing = {
  by: ({ group, time }) => {
    if (time !== undefined) return `, ${quote(time)} 기준 최근`;
    return group === undefined ? '' : `, ${quote(group)} 그룹별`;
  },
  explained: ({ group, time, since }) => {
    if (time !== undefined)
      return ` ${quote(time)} 열 기준으로 가장 최근의 행입니다${since === undefined ? '' : `(${since}부터)`}.`;
    return group === undefined ? '' : ` ${quote(group)} 값이 같은 행은 한쪽에만 두었습니다.`;
  },
  summary: (rows, { group, time }) => {
    if (time !== undefined) return `${rows}, 시간순`;
    return group === undefined ? rows : `${rows}, 그룹별`;
  },
  group: '함께 둘 그룹 열',
  noGroup: '그룹 없음',
  groupHint: '한 고객의 행처럼 값이 같은 행은 양쪽으로 나뉘지 않습니다.',
  time: '최근 행을 가릴 시간 열',
  noTime: '시간 없음: 무작위',
  timeHint: '과거로 학습하고 그 이후로 평가합니다. 시간이 같은 행은 함께 둡니다.',
  heldSince: (since, rows, share) =>
    `${since}부터 ${counted(rows, '행')}(전체의 ${formatPercent(share)})을 빼 두었습니다. 시간이 같은 행은 함께 둡니다.`,
};

export const dealingProblems: typeof english.dealingProblems = {
  'group-and-time': () =>
    '한 그룹이 기준 시점 앞뒤에 걸칠 수 있어 그룹과 시간을 함께 쓸 수 없습니다. 하나만 고르세요.',
  'dealt-by-target': (p) =>
    `${quote(p.column)} 열은 타깃이므로 미학습 행을 정하는 데 쓸 수 없습니다. 다른 열을 고르세요.`,
  'time-not-ordered': (p) =>
    `시간순 홀드아웃에는 날짜나 숫자가 필요한데 ${quote(p.column)} 열은 둘 다 아닙니다. 다른 열을 고르거나 유형을 바꾸세요.`,
  'time-needs-holdout': (p) =>
    `${quote(p.column)} 열 기준 최근 행으로 평가하려면 홀드아웃이 필요합니다. 홀드아웃을 고르거나 시간 열을 빼세요.`,
  'too-few-times': (p) =>
    `${quote(p.column)} 열에 서로 다른 시간이 너무 적어 최근 행을 가를 수 없습니다. 다른 열을 고르거나 비율을 줄이세요.`,
  'too-few-groups': (p) =>
    `${quote(p.column)} 열의 그룹이 너무 적어 양쪽에 나눌 수 없습니다. 값이 더 많은 열을 고르세요.`,
};

export const dealingWarnings: typeof english.dealingWarnings = {
  'rows-not-dealt': (p) =>
    `훈련 행과 미학습 행을 가르는 ${quote(p.column)} 열이 결측인 ${counted(p.count, '행')}을 제외했습니다.`,
};
