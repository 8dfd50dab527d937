export const treeChannels = {};
