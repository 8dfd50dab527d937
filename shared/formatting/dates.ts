/** “2004-03-10”, with the time of day only where the value has one. */
export function isoDate(milliseconds: number): string {
  return new Date(milliseconds).toISOString().replace(/(T00:00:00)?\.000Z$|Z$/, '');
}

const CLOCK_TIME = /^(-?)(\d+):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?$/;

/** “09:05” or “26:30:15.5”, to the millisecond. */
export function clockTime(seconds: number): string {
  const milliseconds = Math.round(Math.abs(seconds) * 1000);
  const hours = String(Math.floor(milliseconds / 3_600_000)).padStart(2, '0');
  const rest = new Date(milliseconds % 3_600_000).toISOString().slice(13);
  return (seconds < 0 ? '-' : '') + hours + rest.replace(/(?::00)?\.000Z$|0*Z$/, '');
}

/** The seconds of a text such as `clockTime` writes, or NaN. */
export function readClockTime(text: string): number {
  const [, minus, hours, minutes, seconds = 0] = CLOCK_TIME.exec(text.trim()) ?? [];
  const size = +hours * 3600 + +minutes * 60 + +seconds;
  return minus ? 0 - size : size;
}
