import { expect, test } from 'vitest';
import { catalogues, languageFor } from '#shared/i18n/languages.ts';
import { storeWarning, wordStoredWarning } from '#shared/i18n/notices.ts';

test.each([
  [['ko-KR', 'en-US'], 'ko'],
  [['', 'fr', 'ko_KR'], 'ko'],
  [['en-GB', 'ko'], 'en'],
  [['kok-IN'], 'en'],
  [[], 'en'],
])('the locales %j get %s', (locales, language) => {
  expect(languageFor(locales)).toBe(language);
});

const stored = storeWarning({ code: 'constant-target', params: { column: 'y' } });

test('a stored warning is worded for its reader', () => {
  expect(wordStoredWarning(catalogues.ko, stored)).toBe(
    '“y” 열은 모든 행에서 값이 같아 학습할 것이 없습니다.',
  );
});

test.each([
  { code: 'retired' },
  { code: 'toString' },
  { params: undefined },
  { params: { name: 'y' } },
])('a stored warning with %j keeps its stored words', (change) => {
  expect(wordStoredWarning(catalogues.ko, { ...stored, ...change })).toBe(stored.message);
});
