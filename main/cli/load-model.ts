export { loadModel } from '#main/export/load-model.ts';
