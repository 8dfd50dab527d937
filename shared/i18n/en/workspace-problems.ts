import type { ItemKind } from '../../model/workspace.ts';
import { quote } from './phrases.ts';

export const workspaceProblems = {
  'file-not-chosen': (_: object) =>
    'That is not a file on this computer. Save it to a folder first, then open it from there.',
  'invalid-request': (p: { detail: string }) =>
    `A value is not allowed (${p.detail}). Change it and try again.`,
  'not-in-workspace': (p: { kind: ItemKind }) =>
    `That ${p.kind} is no longer in the workspace. Choose another from the list.`,
  'workspace-newer': (p: { path: string }) =>
    `The workspace ${quote(p.path)} was saved by a newer Coppice, and has been left as it is. Update Coppice to open it.`,
  'workspace-foreign': (p: { path: string }) =>
    `${quote(p.path)} is not a Coppice workspace, or is damaged, and has been left as it is. Open another workspace, or start a new one.`,
  'workspace-damaged': (p: { path: string }) =>
    `The workspace ${quote(p.path)} is damaged, and has been left as it is. Open a copy of it, or start a new workspace.`,
  'workspace-missing': (p: { path: string }) =>
    `The workspace ${quote(p.path)} is no longer there. Connect its drive, or open it from where it is now.`,
  'workspace-read-only': (p: { path: string }) =>
    `There is no permission to write the workspace ${quote(p.path)}. Nothing in it has changed. Change the permissions of the file and its folder, or copy it to another folder.`,
  'workspace-in-use': (p: { path: string }) =>
    `Another program is using the workspace ${quote(p.path)}. Close it there and try again.`,
  'workspace-unreachable': (p: { path: string }) =>
    `The disk failed to read or write ${quote(p.path)}. Check that it is connected and has free space, and try again.`,
  'workspace-exists': (p: { path: string }) =>
    `${quote(p.path)} already exists, and has been left as it is. Choose another name.`,
  'workspace-is-open': (p: { path: string }) =>
    `${quote(p.path)} is the workspace that is open, and is saved already. Give the copy another name.`,
  'workspace-not-a-table': (p: { path: string }) =>
    `${quote(p.path)} is a workspace, not a table. Open it with “Open a workspace” in the File menu.`,
  'write-no-folder': (p: { path: string }) =>
    `Cannot write ${quote(p.path)}: its folder does not exist. Create the folder or choose another.`,
  'write-not-a-file': (p: { path: string }) =>
    `Cannot write ${quote(p.path)}: it is a device or a pipe. Give the name of an ordinary file.`,
  'write-is-folder': (p: { path: string }) =>
    `Cannot write ${quote(p.path)}: it is a folder. Give the name of a file.`,
  'write-denied': (p: { path: string }) =>
    `Cannot write ${quote(p.path)}: there is no permission to write there. Choose another folder, or change its permissions.`,
  'write-disk-full': (p: { path: string }) =>
    `Cannot write ${quote(p.path)}: the disk is full. Free some space and try again.`,
  'write-too-large': (p: { path: string }) =>
    `Cannot write ${quote(p.path)}: the file would be larger than this system or disk allows. Raise the limit on file size, or choose another disk.`,
  'cannot-write': (p: { path: string; reason: string }) =>
    `Cannot write ${quote(p.path)}: ${p.reason}. Try again, or choose another place.`,
  'output-is-input': (p: { path: string; input: string }) =>
    `Cannot write ${quote(p.path)}: ${p.path === p.input ? 'it is' : `it is the same file as ${quote(p.input)},`} an input, and writing would destroy what it holds. Choose another file for the output.`,
  'outputs-are-one': (p: { path: string; other: string }) =>
    `Cannot write ${quote(p.path)}: it is ${p.path === p.other ? 'named twice' : `the same file as ${quote(p.other)}`}, so one output would replace the other. Give each a file of its own.`,
  'write-name-too-long': (p: { path: string }) =>
    `Cannot write ${quote(p.path)}: the name is too long. Choose a shorter one.`,
};
