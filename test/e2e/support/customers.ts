import type { DesktopApp } from './desktop-app.ts';

// Few enough kinds of customer to work every figure out by hand. Only those with a monthly
// contract and many calls mostly leave, and any four fifths of the rows show that.
const GROUPS = [
  { contract: 'monthly', calls: 'many', left: 45, stayed: 5 },
  { contract: 'monthly', calls: 'few', left: 10, stayed: 40 },
  { contract: 'yearly', calls: 'many', left: 0, stayed: 50 },
  { contract: 'yearly', calls: 'few', left: 5, stayed: 45 },
];

/** Writes 200 customers, with the columns id, contract, calls and churn, and returns the path. */
export function writeCustomers(app: DesktopApp, name = 'customers.csv') {
  const rows = GROUPS.flatMap(({ contract, calls, left, stayed }) =>
    Array.from(
      { length: left + stayed },
      (_, row) => `${contract},${calls},${row < left ? 'left' : 'stayed'}`,
    ),
  );
  const lines = rows.map((row, index) => `${index + 1},${row}`);
  return app.writeFile(name, ['id,contract,calls,churn', ...lines].join('\n'));
}
