import type { Progress } from '#shared/model/progress.ts';

/** Takes the first Ctrl-C of a search as the order to stop it. Any other ends the command. */
export class Interruption {
  isWanted = false;
  #isListening = false;
  readonly #hear = (): void => {
    this.isWanted = true;
  };

  follow({ phase }: Progress): void {
    if (phase !== 'searching') this.release();
    else if (!this.#isListening && !this.isWanted) {
      process.once('SIGINT', this.#hear);
      this.#isListening = true;
    }
  }

  release(): void {
    process.off('SIGINT', this.#hear);
    this.#isListening = false;
  }
}
