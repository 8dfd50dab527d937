import type { Messages } from '../en/index.ts';
import { columnTypes, counted, quote } from './phrases.ts';

const delimiters = new Map([
  [',', '쉼표'],
  [';', '세미콜론'],
  ['\t', '탭'],
  ['|', '세로줄'],
  [' ', '공백'],
]);
const delimiter = (mark: string) => delimiters.get(mark) ?? quote(mark);

export const data: Messages['data'] = {
  shape: (rows, columns) => `${counted(rows, '행')} × ${counted(columns, '열')}`,
  readAs: ({ reading, format }) => {
    if (format === 'parquet') return 'Parquet';
    if (reading.sheet !== undefined) return `${quote(reading.sheet)} 시트`;
    const header = reading.header ? '머리글 있음' : '머리글 없음';
    return `${delimiter(reading.delimiter)} 구분, ${header}, ${reading.encoding.toUpperCase()}`;
  },
  headings: { column: '열', type: '유형', missing: '결측', distinct: '고윳값' },
  types: columnTypes,
  grid: (name) => `${name}의 행`,
  rowNumber: '행',
  missingCell: '결측',
  missingCount: (count) => `결측 ${counted(count)}`,
  distinctCount: (count) => `값 ${counted(count)}`,
  noValues: '값 없음',
  notes: (count) => `파일을 읽은 방식에 관한 참고 ${counted(count)}`,
  growHint: '예측할 열을 클릭하세요',
  profile: {
    of: (column) => `${column} 요약`,
    distribution: '분포',
    commonest: (count) => `가장 흔한 값 ${counted(count)}`,
    value: '값',
    rows: '행 수',
    share: '비율',
    mean: '평균',
    span: (from, to) => `${from} ~ ${to}`,
    predict: '이 열을 예측하는 트리 만들기',
  },
  delimiter,
  changeReading: '읽는 방식 바꾸기',
  welcome: {
    title: '설명할 수 있는 결정 트리를 만들어 보세요',
    lead: '표를 열고, 각 분할이 선택된 이유와 트리의 실제 성능을 확인하세요. 데이터는 이 컴퓨터를 벗어나지 않습니다.',
    dropHint: '또는 CSV, Excel, Parquet 파일을 이 창에 끌어다 놓으세요',
    samples: '예제로 시작하기',
    opensOn: { tree: '트리', impurity: '불순도', evaluation: '평가' },
  },
  samples: {
    penguins: {
      title: '펭귄',
      description: '펭귄 344마리의 측정값으로 세 종을 구별합니다.',
      credit: 'Kristen Gorman, Palmer Station Antarctica LTER (CC0)',
    },
    countries: {
      title: '세계 각국',
      description: '숫자를 예측합니다. 소득과 지역으로 본 187개국의 기대 수명입니다.',
      credit: 'gapminder.org의 공개 데이터 (CC BY 4.0)',
    },
    exam: {
      title: '누가 시험에 합격할까?',
      description:
        '손으로 검산할 수 있는 20행에서 지니 불순도와 엔트로피가 서로 다른 열을 고릅니다.',
      credit: '가상의 데이터',
    },
    'play-tennis': {
      title: '테니스 치기',
      description: '정보 이득으로 만드는 고전적인 ID3 트리입니다.',
      credit: 'Quinlan, 「Induction of Decision Trees」(1986)',
    },
    'four-classes': {
      title: '네 개의 클래스',
      description: '드문 클래스를 놓친 예측 20건에서 매크로, 가중, 마이크로 F1이 모두 달라집니다.',
      credit: '가상의 데이터',
    },
    'one-in-a-hundred': {
      title: '백 명 중 한 명',
      description: '정확도는 99%인데 아무도 찾아내지 못하는 검사입니다.',
      credit: '가상의 데이터',
    },
  },
};
