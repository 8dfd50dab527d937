import { create } from 'zustand';
import { toast } from '#renderer/ui/index.ts';
import { useText, wordError } from '#renderer/ui/text.ts';
import type { RequestOf } from '#shared/contract/index.ts';
import type { Edit } from '#shared/model/edits.ts';
import { isGrownOnAllRows, type GrownTree } from '#shared/model/grown-tree.ts';
import type { Progress } from '#shared/model/progress.ts';
import { ROOT } from '#shared/model/tree.ts';
import { toProblem } from '#shared/problem.ts';
import { isLeaf } from '#shared/tree/nodes.ts';
import { counterpart, holdsSameRule } from './counterpart.ts';
import { call, type CallOptions } from './ipc.ts';
import { navigate, useNavigation } from './navigation.ts';
import { callKey, queryClient, refreshAfter } from './query-client.ts';

export interface WantedEdit {
  node: number;
  edit: Edit;
}

type Shares = Omit<RequestOf<'edits.setAside'>, 'treeId'>;
type Change = (options: CallOptions) => Promise<GrownTree>;

interface EditingState {
  running: { progress: Progress | null; cancel: () => void } | null;
  /** The offer to set rows aside, with the edit that waits for the answer. */
  offer: { wanted: WantedEdit | null } | null;
}

export const useEditingState = create<EditingState>(() => ({ running: null, offer: null }));

/** Changes are made in turn, so that quick presses of undo all count. */
let lastChange: Promise<unknown> = Promise.resolve();

async function change(make: Change): Promise<GrownTree> {
  const controller = new AbortController();
  const onProgress = (progress: Progress | null) =>
    useEditingState.setState({ running: { progress, cancel: () => controller.abort() } });
  onProgress(null);
  try {
    const after = await make({ signal: controller.signal, onProgress });
    show(after);
    return after;
  } finally {
    useEditingState.setState({ running: null });
    void refreshAfter('edits.apply');
  }
}

/** A change redraws the explorer, which loses the focus. The new dock asks for it once. */
let isFocusOwed = false;

export function claimFocus(element: HTMLElement | null): void {
  if (!element || !isFocusOwed) return;
  isFocusOwed = false;
  if (document.activeElement === document.body) element.focus();
}

function show(after: GrownTree): void {
  isFocusOwed = true;
  const key = callKey('trees.get', { treeId: after.id });
  const before = queryClient.getQueryData<GrownTree>(key);
  const { treeId, node } = useNavigation.getState();
  queryClient.setQueryData(key, after);
  if (before && treeId === after.id) navigate.toNode(counterpart(before.model, node, after.model));
}

export function useEditing(grown: GrownTree) {
  const text = useText();
  const treeId = grown.id;
  const run = (make: Change) => {
    const done = lastChange
      .then(() => change(make))
      .catch((error: unknown) => {
        if (toProblem(error).code !== 'cancelled') toast(wordError(text, error), 'error');
        return null;
      });
    lastChange = done;
    return done;
  };
  const apply = (wanted: WantedEdit, { revision } = grown) =>
    void run((options) => call('edits.apply', { treeId, revision, ...wanted }, options));

  return {
    apply,
    /** Applies an edit, unless rows should be offered for setting aside first. */
    edit: (node: number, edit: Edit) => {
      if (useEditingState.getState().running) return;
      if (grown.editing || !isGrownOnAllRows(grown)) apply({ node, edit });
      else useEditingState.setState({ offer: { wanted: { node, edit } } });
    },
    setAside: async (shares: Shares, wanted: WantedEdit | null) => {
      const after = await run((options) => call('edits.setAside', { treeId, ...shares }, options));
      if (!after || !wanted) return;
      const carried = carryOver(wanted, grown, after);
      if (carried) apply(carried, after);
      else toast(text.editor.setAside.editNotMade);
    },
    undo: () => void run((options) => call('edits.undo', { treeId }, options)),
    redo: () => void run((options) => call('edits.redo', { treeId }, options)),
    openTest: () => void run((options) => call('edits.openTest', { treeId }, options)),
  };
}

/** The same edit in a regrown tree, if that has the node that the edit was meant for. */
function carryOver(wanted: WantedEdit, before: GrownTree, after: GrownTree): WantedEdit | null {
  const node = counterpart(before.model, wanted.node, after.model);
  const isSameNode =
    wanted.node === ROOT ||
    (holdsSameRule(before.model, wanted.node, after.model, node) &&
      isLeaf(before.model.tree, wanted.node) === isLeaf(after.model.tree, node));
  return isSameNode ? { ...wanted, node } : null;
}
