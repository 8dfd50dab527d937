/** “2004-03-10”, with the time of day only where the value has one. */
export function isoDate(milliseconds: number): string {
  return new Date(milliseconds).toISOString().replace(/(T00:00:00)?\.000Z$|Z$/, '');
}
