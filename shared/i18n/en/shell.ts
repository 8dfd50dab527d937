export const shell = {
  appName: 'Coppice',
  cannotStart: 'Coppice cannot start',
  openDialog: { title: 'Open a table', tables: 'Tables', allFiles: 'All files' },
  menu: {
    file: '&File',
    open: '&Open a table…',
    newWorkspace: '&New workspace…',
    openWorkspace: 'Open a &workspace…',
    recent: '&Recent workspaces',
    recentItem: (name: string, folder: string) => `${name} (${folder})`,
    saveCopy: '&Save a copy…',
    showWorkspace: 'Show the workspace file',
    edit: '&Edit',
    view: '&View',
    help: '&Help',
    about: 'About Coppice',
  },
};
