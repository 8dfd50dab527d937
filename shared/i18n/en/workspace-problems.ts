import { quote } from './phrases.ts';

export const workspaceProblems = {
  'file-not-chosen': (_: object) =>
    'That is not a file on this computer. Save it to a folder first, then open it from there.',
  'invalid-request': (p: { detail: string }) =>
    `A value is not allowed (${p.detail}). Change it and try again.`,
  'not-in-workspace': (p: { kind: 'dataset' | 'tree' | 'report' }) =>
    `That ${p.kind} is no longer in the workspace. Choose another from the list.`,
  'workspace-newer': (p: { path: string }) =>
    `The workspace ${quote(p.path)} was saved by a newer Coppice, and has been left as it is. Update Coppice to open it.`,
  'workspace-foreign': (p: { path: string }) =>
    `${quote(p.path)} is damaged or is not a Coppice workspace, and has been left as it is. Move it elsewhere to start a new workspace.`,
  'write-no-folder': (p: { path: string }) =>
    `Cannot write ${quote(p.path)}: its folder does not exist. Create the folder or choose another.`,
  'write-is-folder': (p: { path: string }) =>
    `Cannot write ${quote(p.path)}: it is a folder. Give the name of a file.`,
  'write-denied': (p: { path: string }) =>
    `Cannot write ${quote(p.path)}: there is no permission to write there. Choose another folder, or change its permissions.`,
  'write-disk-full': (p: { path: string }) =>
    `Cannot write ${quote(p.path)}: the disk is full. Free some space and try again.`,
  'write-name-too-long': (p: { path: string }) =>
    `Cannot write ${quote(p.path)}: the name is too long. Choose a shorter one.`,
};
