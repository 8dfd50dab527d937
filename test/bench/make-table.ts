import * as tables from './tables.ts';

const [name, rows] = process.argv.slice(2);
console.log(JSON.stringify(new Map(Object.entries(tables)).get(name)(Number(rows))));
