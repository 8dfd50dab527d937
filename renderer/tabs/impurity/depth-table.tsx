import { Button, Table } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import { formatCount, formatScore } from '#shared/formatting/numbers.ts';
import type { DepthScore } from '#shared/model/grown-tree.ts';

interface DepthTableProps {
  scores: DepthScore[];
  /** Of the training score and, if there is one, the unseen score. */
  headings: string[];
  current: number | null;
  onPick: (depth: number) => void;
}

export function DepthTable({ scores, headings, current, onPick }: DepthTableProps) {
  const { impurity: words } = useText();
  return (
    <Table label={words.depthTitle} headings={[words.depth, words.leaves, ...headings]}>
      <tbody>
        {scores.map(({ depth, leaves, training, unseen }) => (
          <tr key={depth} data-selected={depth === current}>
            <th scope="row">
              <Button variant="link" onPress={() => onPick(depth)}>
                {words.atDepth(depth)}
              </Button>
            </th>
            <td>{formatCount(leaves)}</td>
            <td>{formatScore(training)}</td>
            {headings.length > 1 && <td>{formatScore(unseen)}</td>}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
