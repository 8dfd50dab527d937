import { ALGORITHMS, BRANCHINGS, CRITERIA, TASKS } from '#shared/model/settings.ts';
import { useText } from '../../app/text.ts';
import { useGrowTree } from '../../app/use-grow-tree.ts';
import { optionsOf, SegmentedControl } from '../../ui/index.ts';
import { changeAlgorithm, changeTask } from './changes.ts';
import { Hint, Panel, type SettingProps } from './panel.tsx';
import { WeightControls } from './weight-controls.tsx';

const CLASS_CRITERIA = CRITERIA.filter((criterion) => criterion !== 'squared-error');

export function MethodSetting(props: SettingProps) {
  const {
    dataset,
    grown: { model },
    settings,
  } = props;
  const { settings: words, terms } = useText();
  const { regrow } = useGrowTree();
  const task = settings.task ?? (model.target.labels ? 'classification' : 'regression');
  const algorithm = settings.algorithm ?? model.recipe.algorithm;
  const criterion = settings.criterion ?? model.recipe.criterion;
  const branching = settings.branching ?? model.recipe.branching;
  const target = dataset.columns.find((column) => column.name === settings.target);
  return (
    <Panel
      label={words.method}
      summary={terms.method({ algorithm, criterion })}
      aside={<WeightControls {...props} task={task} />}
    >
      {target?.type === 'number' && !settings.targetStep && (
        <SegmentedControl
          label={words.task}
          labelPlacement="above"
          options={optionsOf(TASKS, words.tasks)}
          value={task}
          onChange={(next) => regrow(changeTask(settings, next))}
        />
      )}
      {task === 'classification' && (
        <>
          <SegmentedControl
            label={words.algorithm}
            labelPlacement="above"
            options={optionsOf(ALGORITHMS, terms.algorithm)}
            value={algorithm}
            onChange={(next) => regrow(changeAlgorithm(next))}
          />
          <Hint>{words.algorithmHints[algorithm]}</Hint>
          <SegmentedControl
            label={words.criterion}
            labelPlacement="above"
            options={optionsOf(CLASS_CRITERIA, terms.criterion)}
            value={criterion}
            onChange={(next) => regrow({ criterion: next })}
          />
        </>
      )}
      <Hint>{words.criterionHints[criterion]}</Hint>
      <SegmentedControl
        label={words.branching}
        labelPlacement="above"
        options={optionsOf(BRANCHINGS, terms.branching)}
        value={branching}
        onChange={(next) => regrow({ branching: next })}
      />
      <Hint>{words.branchingHints[branching]}</Hint>
    </Panel>
  );
}
