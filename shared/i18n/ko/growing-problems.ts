import type * as english from '../en/growing-problems.ts';
import { columnTypes, counted, listed, quote } from './phrases.ts';

export const growingProblems: typeof english.growingProblems = {
  'no-values': (p) =>
    `${quote(p.column)} 열은 쓸 수 있는 모든 행에서 결측입니다. 다른 열을 고르세요.`,
  'not-numbers': (p) =>
    `회귀에는 숫자가 필요한데 ${quote(p.column)} 열은 숫자가 아닙니다. 분류를 선택하거나 다른 열을 고르세요.`,
  'target-too-large': (p) =>
    `${quote(p.column)} 열에 ${p.most.toExponential()}보다 큰 값이 있어 제곱합을 구할 수 없습니다. 먼저 큰 수로 나누세요.`,
  'too-many-classes': (p) =>
    `${quote(p.column)} 열의 클래스가 한도인 ${counted(p.most)}를 넘습니다. 클래스가 더 적은 열을 고르거나, 수량이라면 회귀를 선택하세요.`,
  'criterion-mismatch': (p) =>
    p.task === 'regression'
      ? `${quote(p.column)} 열을 회귀로 예측하는데 ${quote(p.criterion)} 기준은 분류용입니다. 제곱 오차를 쓰거나 문제 유형을 분류로 바꾸세요.`
      : `${quote(p.column)} 열을 분류로 예측하는데 제곱 오차는 회귀용입니다. 지니 불순도나 엔트로피를 쓰거나 문제 유형을 회귀로 바꾸세요.`,
  'target-as-feature': (p) =>
    `${quote(p.column)} 열은 타깃이므로 특성으로 쓸 수 없습니다. 특성에서 빼세요.`,
  'needs-classes': (p) =>
    `C4.5와 균형 클래스 가중치는 분류용인데 ${quote(p.column)} 열은 회귀로 예측하고 있습니다. 클래스 가중치 없이 CART를 쓰거나 문제 유형을 분류로 바꾸세요.`,
  'option-not-taken': (p) =>
    `${p.algorithm} 알고리즘에는 ${p.flag} 설정을 쓸 수 없습니다. 이 설정을 빼거나 알고리즘을 다음 중 하나로 바꾸세요: ${p.takers.join(', ')}.`,
  'objective-mismatch': (p) =>
    p.task === 'regression'
      ? `${quote(p.column)} 열은 회귀로 예측하는데, 목표 지표 ${quote(p.objective)}은(는) 분류용입니다. squared-error를 쓰거나 과제를 분류로 바꾸세요.`
      : `${quote(p.column)} 열은 분류로 예측하는데, squared-error는 회귀용입니다. macro-f1, f1, accuracy 중 하나를 쓰거나 과제를 회귀로 바꾸세요.`,

  'search-too-large': (p) =>
    `탐색은 작은 트리를 위한 것입니다. 잎을 ${p.leaves}개 이하로, 또는 깊이를 ${p.depth} 이하로 제한하세요.`,
  'no-search-result': () => '그 탐색의 트리가 더는 남아 있지 않습니다. 다시 탐색하세요.',
  'target-as-weight': (p) =>
    `${quote(p.column)} 열은 타깃이므로 가중치로 쓸 수 없습니다. 다른 열을 고르세요.`,
  'weights-not-numbers': (p) =>
    `가중치는 숫자여야 하는데 ${quote(p.column)} 열은 숫자가 아닙니다. 다른 열을 고르세요.`,
  'weight-out-of-range': (p) =>
    `${quote(p.column)} 열에서 ${counted(p.row, '번째 행')}의 가중치가 ${p.weight}입니다. 가중치는 0이거나 1e-100과 1e100 사이여야 합니다. 값을 고치거나 필터로 그 행을 빼세요.`,
  'no-weight': (p) =>
    `${quote(p.column)} 열의 가중치가 모두 0이거나 결측이어서 남는 행이 없습니다. 다른 열을 고르세요.`,
  'order-of-numbers': (p) =>
    `${quote(p.column)} 열에는 이미 순서가 있습니다. 순서는 범주 열에만 지정할 수 있으니 지정한 순서를 지우세요.`,
  'order-incomplete': (p) =>
    `${quote(p.column)} 열의 순서에 ${listed(p.levels)} 수준이 빠져 있습니다. 모든 수준을 나열하세요.`,
  'no-features': (p) =>
    p.leftOut.length > 0
      ? `예측에 쓸 열이 없습니다. 식별자와 자유 텍스트(${listed(p.leftOut)})는 제외됩니다. 그래도 쓰려면 특성으로 직접 고르세요.`
      : '예측에 쓸 열이 없습니다. 타깃 외에 열을 하나 이상 고르세요.',
  'same-column': (p) =>
    `${quote(p.column)} 열을 실젯값과 예측값에 모두 골랐습니다. 서로 다른 두 열을 고르세요.`,
  'amounts-for-classes': (p) =>
    `${quote(p.actual)} 열은 클래스로 보이는데 ${quote(p.predicted)} 열에는 소수가 있습니다. 예측 클래스가 든 열을 고르거나 문제 유형을 회귀로 바꾸세요.`,
  'model-columns-missing': (p) =>
    `트리가 분할에 쓰는 ${listed(p.columns)} 열이 이 표에 없습니다. 열은 이름으로 찾으므로 열을 추가하거나 이름을 바꾸세요.`,
  'model-column-type': (p) =>
    `트리를 만들 때 ${quote(p.column)} 열은 ${columnTypes[p.wanted]}였는데 여기서는 ${columnTypes[p.found]}입니다. 이 열을 ${columnTypes[p.wanted]}로 읽으세요.`,
  'labels-differ': (p) =>
    `${quote(p.column)} 열에 트리가 아는 레이블이 없습니다. 열의 레이블은 ${listed(p.found)}이고 트리의 레이블은 ${listed(p.known)}입니다. 표기를 맞추세요.`,
  'no-such-node': () => '트리가 바뀌어 그 노드가 없어졌습니다. 다른 노드를 선택하세요.',
  'classes-only': () =>
    '지니 불순도와 엔트로피는 클래스에 쓰는 척도인데 이 트리는 수량을 예측합니다. 클래스가 있는 타깃을 고르세요.',
  'model-damaged': (p) =>
    `${p.name} 파일은 Coppice 모델이 아니거나 손상되었습니다(${p.detail}). “train --out”으로 저장한 파일을 쓰거나 트리를 다시 만드세요.`,
  'model-too-new': (p) =>
    `${p.name} 파일은 더 새로운 Coppice에서 만든 모델입니다(형식 ${p.version}). Coppice를 업데이트한 뒤 여세요.`,
  'model-unreadable': (p) =>
    `${p.name} 모델을 읽을 수 없습니다(${p.reason}). 이름과 폴더를 확인하세요.`,
};
