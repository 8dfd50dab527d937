import type * as english from '../en/growing-warnings.ts';
import { formatPercent } from '../../formatting/numbers.ts';
import { counted, listed, quote, quoteClass } from './phrases.ts';

export const growingWarnings: typeof english.growingWarnings = {
  'constant-target': (p) => `${quote(p.column)} 열은 모든 행에서 값이 같아 학습할 것이 없습니다.`,
  'rows-dropped': (p) =>
    `${quote(p.column)} 열의 ${p.isWeight ? '가중치가 0이거나' : '값이'} 없는 ${counted(p.count, '행')}을 제외했습니다.`,
  identifier: (p) =>
    `${listed(p.columns)} 열을 제외했습니다. 식별자와 자유 텍스트는 새 행에 일반화되지 않습니다. 그래도 쓰려면 특성으로 직접 고르세요.`,
  'rare-class': (p) =>
    `${listed(p.labels)} 클래스는 행이 너무 적어 ${p.folds === null ? '홀드아웃 양쪽에' : `${p.folds}개 폴드에 고루`} 나눌 수 없습니다(가장 드문 클래스는 ${counted(p.fewest, '행')}). 이렇게 드문 클래스의 점수는 믿기 어렵습니다.`,
  'unseen-category': (p) =>
    `${quote(p.column)} 열의 ${counted(p.rows, '행')}에 트리가 본 적 없는 수준이 있습니다: ${listed(p.levels, p.levelCount)}. 이 행들은 가장 큰 가지를 따릅니다.`,
  'unknown-label': (p) =>
    `${quote(p.column)} 열에 트리가 본 적 없는 레이블이 있습니다: ${listed(p.found)}. 이 행들은 모두 오답으로 치니 표기를 확인하세요.`,
  'no-shared-label': (p) =>
    `${quote(p.column)} 열에 실제 레이블과 같은 것이 없습니다. 예측은 ${listed(p.found)}이고 실제는 ${listed(p.known)}입니다. 모든 행을 오답으로 치니 표기를 확인하세요.`,
  imbalance: (p) =>
    `여기서는 정확도가 오해를 부릅니다. 항상 ${quoteClass(p.label)}만 답해도 ${formatPercent(p.share)}를 맞힙니다. 클래스별 F1으로 판단하세요.`,
};
