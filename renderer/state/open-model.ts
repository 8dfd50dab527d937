import { create } from 'zustand';
import type { ChosenFile } from '#shared/contract/app.ts';

export const useOpenModel = create<ChosenFile | null>(() => null);

export const openModel = (file: ChosenFile | null): void => useOpenModel.setState(file, true);
