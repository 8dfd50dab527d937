export const ImportHost = () => null;
export const useImport = () => ({ chooseFile: () => {} });
