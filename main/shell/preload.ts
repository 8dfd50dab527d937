import { contextBridge, ipcRenderer, webUtils, type IpcRendererEvent } from 'electron';
import type { AppEvent } from '#shared/contract/app.ts';
import { wire, type Bridge } from '#shared/contract/bridge.ts';
import type { OnProgress, Progress } from '#shared/model/progress.ts';

const progressListeners = new Map<string, OnProgress>();

ipcRenderer.on(wire.progress, (_, id: string, progress: Progress) => {
  progressListeners.get(id)?.(progress);
});

const bridge: Bridge = {
  call(call, onProgress) {
    if (onProgress) progressListeners.set(call.id, onProgress);
    return ipcRenderer.invoke(wire.call, call).finally(() => progressListeners.delete(call.id));
  },

  cancel: (id) => ipcRenderer.send(wire.cancel, id),

  // Only a File that came from the user has a path: one made by a script yields ''.
  chooseDropped: (file) => ipcRenderer.invoke(wire.drop, webUtils.getPathForFile(file)),

  onAppEvent(listener) {
    const relay = (_: IpcRendererEvent, event: AppEvent) => listener(event);
    ipcRenderer.on(wire.event, relay);
    return () => void ipcRenderer.off(wire.event, relay);
  },
};

contextBridge.exposeInMainWorld('coppice', bridge);
