import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { onTestFinished } from 'vitest';
import { jobs } from '#main/core/jobs.ts';
import { serialExecutor } from '#main/engine/data/executor.ts';
import { packReport, unpackReport } from '#main/export/report-json.ts';
import { ChosenFiles } from '#main/services/chosen-files.ts';
import { dispatch } from '#main/services/dispatch.ts';
import { draftReport } from '#main/services/reports/report.ts';
import { openWorkspace } from '#main/store/workspace.ts';
import { temporaryFolder } from '../../../support/temporary-folder.ts';
import { times } from '../../engine/support/tables.ts';

function customers() {
  const random = mersenne(5);
  const upTo = (most) => uniformInt(random, 0, most);
  const lines = times(600, () => {
    const [age, plan, visits] = [upTo(800) / 10, 'abcd'[upTo(3)], upTo(9)];
    const spend = age + (plan < 'c' ? 30 : 0) + 4 * visits + upTo(30) + 0.5;
    return [upTo(12) ? age : '', upTo(20) ? plan : '', visits, spend, spend > 95 ? 'yes' : 'no'];
  });
  return ['age,plan,visits,spend,leaves', ...lines].join('\n');
}

/** `session.tree` is always the tree as it was last returned. */
export async function setUp(settings = {}, shares = { validationShare: 0.25 }) {
  const folder = temporaryFolder();
  const path = join(folder, 'work.coppice');
  const open = () => openWorkspace(path);
  const onProgress = () => {};
  const context = {
    workspace: await open(),
    files: new ChosenFiles(() => {}),
    signal: new AbortController().signal,
    onProgress,
    run: async (name, input) => jobs[name](input, { executor: serialExecutor, onProgress }),
  };
  onTestFinished(() => context.workspace.close());
  const call = async (name, request) => dispatch(name, request, context);
  writeFileSync(join(folder, 'customers.csv'), customers());
  const { token } = context.files.choose(join(folder, 'customers.csv'));
  const { id: datasetId } = await call('datasets.import', { token, reading: {} });
  const all = { target: 'leaves', features: ['age', 'plan', 'visits'], ...settings };
  const session = { context, tree: await call('trees.grow', { datasetId, settings: all }) };
  const ask = (name, request) => call(name, { treeId: session.tree.id, ...request });
  const change = async (name, request) => (session.tree = await ask(name, request));
  const at = (node) => ({ node, revision: session.tree.revision });
  if (shares) await change('edits.setAside', shares);
  return Object.assign(session, {
    path,
    token,
    call,
    ask,
    change,
    edit: (node, kind, split) =>
      change('edits.apply', { ...at(node), edit: split ? { kind, split } : { kind } }),
    preview: (node, split) => ask('edits.preview', { ...at(node), split }),
    regrow: (more) => change('trees.regrow', { settings: { ...session.tree.settings, ...more } }),
    report: async () =>
      unpackReport(packReport(await draftReport(context, { treeId: session.tree.id }))),
    restart: async () => {
      context.workspace.close();
      context.workspace = await open();
    },
  });
}
