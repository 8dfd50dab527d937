import { crewFor, type Crew } from '../parallel/crew.ts';
import type { Split } from '../split/split.ts';
import { branchOut, Builder, type Bud, type Growth, type PlacedBud } from './builder.ts';
import type { Draft } from './draft.ts';
import { partitionTask, searchTask } from './growth-tasks.ts';

/** A leaf, and the split that it is ready to make. */
export interface Offer {
  bud: PlacedBud;
  leaf: Draft;
  split: Split;
}

/** The steps of growth, one node at a time, with a large node's columns shared among threads. */
export class Team {
  readonly #growth: Growth;
  readonly #builder: Builder;
  readonly #crew: Crew;

  constructor(growth: Growth, crew: Crew) {
    this.#growth = growth;
    this.#builder = new Builder(growth);
    this.#crew = crew;
  }

  /** Makes the bud a leaf, and finds its best split if it may have one. */
  async search(bud: PlacedBud): Promise<Offer | null> {
    const builder = this.#builder;
    const leaf = builder.open(bud);
    if (leaf.stop !== 'no-split') return null;
    const split = this.#isLarge(bud) ? await this.#searchTogether(bud) : builder.splitter.best();
    return builder.accepts(leaf, split) ? { bud, leaf, split } : null;
  }

  async take({ bud, leaf, split }: Offer): Promise<PlacedBud[]> {
    const bounds = this.#builder.splitRows(bud, split);
    if (this.#isLarge(bud)) {
      const orders = this.#builder.ordersToPartition(bud);
      await this.#crew.map(partitionTask, { ...this.#growth, bounds }, orders);
    } else {
      this.#builder.splitOrders(bud, bounds);
    }
    return branchOut(leaf, split, bud, bounds);
  }

  #isLarge(bud: Bud): boolean {
    return crewFor(this.#crew, sizeOf(bud) * this.#growth.data.inputs.length).size > 1;
  }

  async #searchTogether(bud: Bud): Promise<Split | null> {
    const features = [...this.#growth.data.inputs.keys()];
    const splits = await this.#crew.map(
      searchTask,
      { ...this.#growth, bud: unplaced(bud) },
      features,
    );
    const { tie } = this.#builder.splitter.node;
    return splits.reduce(
      (best, split) => (split && (!best || split.merit > best.merit + tie) ? split : best),
      null,
    );
  }
}

export function sizeOf({ start, end }: Bud): number {
  return end - start;
}

export function unplaced({ start, end, depth }: Bud): Bud {
  return { start, end, depth };
}
