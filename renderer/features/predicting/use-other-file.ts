import { create } from 'zustand';
import { useAction } from '#renderer/app/use-action.ts';
import type { ChosenFile } from '#shared/contract/app.ts';
import type { FileUse, Predictor } from '#shared/contract/predictions.ts';
import type { ReadingOptions } from '#shared/model/reading.ts';
import type { Model } from '#shared/model/tree.ts';

/** A tree that can be used on other files. */
export interface Subject {
  predictor: Predictor;
  model: Model;
  revision?: string;
  /** The trees of one owner share a choice of file, so that they can be scored in turn. */
  owner: string;
  /** How a file is read until the user says otherwise. */
  reading: ReadingOptions;
}

export interface OtherFile {
  chosen?: { name: string; use: FileUse };
  choose: () => void;
  setReading: (reading: ReadingOptions) => void;
}

const useChoices = create<Record<string, (ChosenFile & { reading: ReadingOptions }) | undefined>>(
  () => ({}),
);

export function useOtherFile(subject: Subject, purpose: 'score' | 'predict'): OtherFile {
  const key = `${purpose} ${subject.owner}`;
  const choice = useChoices((choices) => choices[key]);
  const choosing = useAction('app.chooseFile');
  const keep = (file: ChosenFile, reading: ReadingOptions) =>
    useChoices.setState({ [key]: { ...file, reading } });
  return {
    chosen: choice && {
      name: choice.name,
      use: { predictor: subject.predictor, token: choice.token, reading: choice.reading },
    },
    choose: () => choosing.run({}, (file) => file && keep(file, subject.reading)),
    setReading: (reading) => choice && keep(choice, reading),
  };
}
