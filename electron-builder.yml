appId: app.coppice.workbench
productName: Coppice
directories:
  output: dist
files:
  - out/**
  - resources/**
  - '!node_modules/better-sqlite3/{deps,src}/**'
asarUnpack:
  - '**/*.node'
# better-sqlite3 comes prebuilt for every platform.
npmRebuild: false
linux:
  target: dir
  category: Science
mac:
  target: dir
  category: public.app-category.education
win:
  target: dir
