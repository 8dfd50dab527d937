/** Common scales, lowest first. Words that share a step are parted by “|”. */
const SCALES = [
  'none|no|zero, lowest|vlow|very low, low|mild|minor, med|medium|mid|moderate|normal|average, high|major|severe, vhigh|very high|highest|critical|extreme',
  'xxs, xs|tiny, s|small|short, m|med|medium, l|large|big|long|tall, xl|huge, xxl',
  'very poor|very bad|terrible, poor|bad|unacc, fair|acc|ok|average, good, very good|vgood|great, premium|excellent, ideal|outstanding',
  'strongly disagree|very dissatisfied, disagree|dissatisfied, somewhat disagree, neutral, somewhat agree, agree|satisfied, strongly agree|very satisfied',
  'never, rarely|seldom, sometimes|occasionally, often|frequently, usually, always',
  'freezing, cold, cool, mild, warm, hot',
  'first, second, third, fourth, fifth',
  'mon|monday, tue|tuesday, wed|wednesday, thu|thur|thursday, fri|friday, sat|saturday, sun|sunday',
  'jan|january, feb|february, mar|march, apr|april, may, jun|june, jul|july, aug|august, sep|september, oct|october, nov|november, dec|december',
].map((scale) => scale.split(', ').map((step) => step.split('|')));

const naturally = new Intl.Collator('en', { numeric: true });

/** By the scale that knows most of the levels, then by the amount in each, then by name. */
export function guessOrder(levels: readonly string[]): string[] {
  const known = (scale: string[][]): number =>
    levels.filter((level) => stepOn(scale, level) < Infinity).length;
  const best = SCALES.reduce((one, other) => (known(other) > known(one) ? other : one));
  const scale = known(best) * 2 > levels.length ? best : [];
  return levels.toSorted(
    (one, other) =>
      stepOn(scale, one) - stepOn(scale, other) ||
      amountIn(one) - amountIn(other) ||
      openEnd(one) - openEnd(other) ||
      naturally.compare(one, other),
  );
}

function stepOn(scale: string[][], level: string): number {
  const word = level.toLowerCase().replaceAll(/[\s_-]+/g, ' ');
  const step = scale.findIndex((words) => words.includes(word));
  return step === -1 ? Infinity : step;
}

/** The amount that a band such as “$10k–$20k” or “under 18” starts with. */
function amountIn(level: string): number {
  const found =
    /^(?:[\s<>=≤≥([$€£]|under|below|over|above|less than|more than)*(-?\d[\d,]*\.?\d*)(k\b)?/i.exec(
      level,
    );
  return found ? Number(found[1].replaceAll(',', '')) * (found[2] ? 1000 : 1) : Infinity;
}

/** “< 18” comes before “18–30”, and “> 30” after “30”. */
function openEnd(level: string): number {
  if (/^(?:[<≤]|under|below|less)/i.test(level)) return -1;
  return /^(?:[>≥]|over|above|more)/i.test(level) ? 1 : 0;
}
