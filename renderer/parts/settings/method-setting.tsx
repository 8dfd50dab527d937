import { changeAlgorithm, changeTask } from '#renderer/state/settings-changes.ts';
import { useGrowTree } from '#renderer/state/use-grow-tree.ts';
import { optionsOf, SegmentedControl } from '#renderer/ui/index.ts';
import { useText } from '#renderer/ui/text.ts';
import { allowsChoices, ALGORITHMS } from '#shared/model/learners.ts';
import { BRANCHINGS, CLASS_CRITERIA, TASKS } from '#shared/model/options.ts';
import { weighsClasses } from '#shared/model/recipe.ts';
import { ChoiceControl } from './choice-control.tsx';
import { Hint, Panel, type SettingProps } from './panel.tsx';
import { SearchControls } from './search-controls.tsx';
import { WeightControls } from './weight-controls.tsx';

const NUMBER_ALGORITHMS = ['cart', 'search'] as const;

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
  const classWeight = settings.classWeight ?? model.recipe.classWeight;
  const method = terms.method({ algorithm, criterion });
  const hasClasses = task === 'classification';
  const target = dataset.columns.find((column) => column.name === settings.target);
  return (
    <Panel
      label={words.method}
      summary={
        weighsClasses(classWeight) ? `${method} · ${words.classWeights[classWeight]}` : method
      }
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
      <SegmentedControl
        label={words.algorithm}
        labelPlacement="above"
        options={optionsOf(hasClasses ? ALGORITHMS : NUMBER_ALGORITHMS, terms.algorithm)}
        value={algorithm}
        onChange={(next) => regrow(changeAlgorithm(next))}
      />
      <Hint>{words.algorithmHints[algorithm]}</Hint>
      {algorithm === 'search' && <SearchControls {...props} />}
      {hasClasses ? (
        <ChoiceControl
          label={words.criterion}
          values={CLASS_CRITERIA}
          names={terms.criterion}
          hints={words.criterionHints}
          given={settings.criterion}
          inUse={criterion}
          isChoosable={allowsChoices(settings)}
          wasChosen={model.recipe.chosen?.includes('criterion') ?? false}
          onChange={(next) => regrow({ criterion: next })}
        />
      ) : (
        <Hint>{words.criterionHints[criterion]}</Hint>
      )}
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
