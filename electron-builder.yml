appId: app.coppice.workbench
productName: Coppice
copyright: Copyright © 2026 The Coppice maintainers
artifactName: ${name}-${version}-${os}-${arch}.${ext}
icon: resources/icon.png
directories:
  output: dist
publish: null

files:
  - LICENSE
  - out/{main,preload,renderer}/**
  - '!out/main/{cli.js,library.js,library.d.ts}'
  - resources/icon.png
  - resources/samples/*.csv
  # Of the one package that is not bundled, only what runs on this platform.
  - '!node_modules/node-addon-api'
  - '!node_modules/better-sqlite3/{deps,src}'
  - '!node_modules/better-sqlite3/lib/*-{x64,arm64}.js'
  - '!node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}.node)'
asar:
  smartUnpack: false
asarUnpack:
  - '**/*.node'
# better-sqlite3 comes prebuilt for every platform.
npmRebuild: false
electronLanguages: [en, ko]

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Setting a fuse breaks the runtime's signature, without which Apple silicon refuses it.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: csv
    name: CSV table
    description: CSV table
    mimeType: text/csv
    role: Viewer
    rank: Alternate
  - ext: coppice
    name: Coppice workspace
    description: Coppice workspace
    mimeType: application/x-coppice
    role: Editor
    rank: Owner

linux:
  target: [AppImage, deb]
  executableName: coppice
  category: Science
  synopsis: An offline workbench for decision trees
  maintainer: The Coppice maintainers
mac:
  target: dmg
  category: public.app-category.education
win:
  target: nsis
nsis:
  oneClick: false
  # electron-builder registers file associations only for an installation for all users.
  perMachine: true
  allowToChangeInstallationDirectory: true
