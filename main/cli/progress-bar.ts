import { Presets, SingleBar } from 'cli-progress';
import { en } from '#shared/i18n/en/index.ts';
import type { Progress } from '#shared/model/progress.ts';

const QUIET_MS = 500;

/** Appears on standard error, if that is a terminal, once the work has proved slow. */
export class ProgressBar {
  readonly #started = performance.now();
  readonly #bar = new SingleBar(
    { format: '{phase} {bar} {percentage}%{best}', clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );

  show({ phase, fraction, search }: Progress): void {
    if (performance.now() - this.#started < QUIET_MS) return;
    const payload = {
      phase: en.terms.phase[phase],
      best: search ? ` · ${en.choices.best(search)} · Ctrl-C keeps it` : '',
    };
    if (this.#bar.isActive) this.#bar.update(fraction, payload);
    else this.#bar.start(1, fraction, payload);
  }

  stop(): void {
    this.#bar.stop();
  }
}
