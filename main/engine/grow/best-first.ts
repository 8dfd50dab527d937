import TinyQueue from 'tinyqueue';
import { branchCount } from '../split/split.ts';
import type { PlacedBud } from './builder.ts';
import type { Offer, Team } from './team.ts';

const SAME_DROP = 1e-10;

/** The greater drop first; of equal ones, the node further to the left. */
function compareOffers(a: Offer, b: Offer): number {
  const lead = b.split.drop - a.split.drop;
  return Math.abs(lead) > SAME_DROP * Math.abs(a.split.drop) ? lead : a.bud.start - b.bud.start;
}

/** Splits the leaf that gains most, until there are as many leaves as allowed. */
export async function growBestFirst(
  team: Team,
  root: PlacedBud,
  maxLeaves: number,
  onShareDone?: (fraction: number) => void,
): Promise<void> {
  const offers = new TinyQueue<Offer>([], compareOffers);
  const consider = async (buds: PlacedBud[]): Promise<void> => {
    for (const bud of buds) {
      const offer = await team.search(bud);
      if (offer) offers.push(offer);
    }
  };
  await consider([root]);
  let leaves = 1;
  for (let offer = offers.pop(); offer; offer = offers.pop()) {
    const added = branchCount(offer.split) - 1;
    if (leaves + added > maxLeaves) {
      offer.leaf.stop = 'max-leaves';
      continue;
    }
    leaves += added;
    await consider(await team.take(offer));
    onShareDone?.(Math.log(leaves) / Math.log(maxLeaves));
  }
}
