// C4.5 the slow and obvious way, on a list of { row, share }. Nothing here comes from the engine.

const total = (values) => values.reduce((sum, value) => sum + value, 0);
const sizeOf = (items) => total(items.map(({ share }) => share));
const bits = (sizes) =>
  -total(sizes.filter((n) => n > 0).map((n) => (n / total(sizes)) * Math.log2(n / total(sizes))));
const distinct = (cells) => [...new Set(cells.filter((cell) => cell !== null))];

export function slowC45({ y, ...columns }, prunes) {
  const mix = (items) => [...Map.groupBy(items, ({ row }) => y[row]).values()].map(sizeOf);
  const errors = (items) => sizeOf(items) - Math.max(...mix(items));
  const isCategory = (name) => columns[name].some((cell) => typeof cell === 'string');
  const knownParts = ({ name, threshold }, items) => {
    const key = ({ row }) =>
      isCategory(name) ? columns[name][row] : columns[name][row] > threshold;
    const known = items.filter(({ row }) => columns[name][row] !== null);
    return [...Map.groupBy(known, key)].toSorted(([a], [b]) => (a < b ? -1 : 1));
  };
  const send = (test, items) => {
    const parts = knownParts(test, items);
    const known = sizeOf(parts.flatMap(([, part]) => part));
    const missing = items.filter(({ row }) => columns[test.name][row] === null);
    return parts.map(([key, part]) => [
      key,
      [
        ...part,
        ...missing.map(({ row, share }) => ({ row, share: (share * sizeOf(part)) / known })),
      ],
    ]);
  };
  const measure = (test, items) => {
    const parts = knownParts(test, items).map(([, part]) => part);
    const cost = (some) => sizeOf(some) * bits(mix(some));
    const gain = (cost(parts.flat()) - total(parts.map(cost))) / sizeOf(items);
    return { ...test, gain, sizes: parts.map(sizeOf) };
  };
  const bestOn = (name, items) => {
    if (isCategory(name)) {
      const test = measure({ name }, items);
      return test.sizes.filter((size) => size > 2 - 1e-6).length > 1 ? [test] : [];
    }
    const values = distinct(items.map(({ row }) => columns[name][row])).toSorted((a, b) => a - b);
    const side = (sizes) => Math.max(2, Math.min(25, (0.1 * total(sizes)) / distinct(y).length));
    const cuts = values
      .slice(1)
      .map((above, at) => distinct(columns[name]).filter((v) => v <= (values[at] + above) / 2))
      .map((lower) => measure({ name, threshold: Math.max(...lower) }, items))
      .filter(({ sizes }) => Math.min(...sizes) > side(sizes) - 1e-6);
    if (cuts.length === 0) return [];
    const best = cuts.reduce((a, b) => (b.gain > a.gain + 1e-10 ? b : a));
    const gain = best.gain - Math.log2(cuts.length) / sizeOf(items);
    return gain > 1e-10 ? [{ ...best, gain }] : [];
  };
  const hasFew = (name) => !isCategory(name) || distinct(columns[name]).length < 0.3 * y.length;
  const names = Object.keys(columns);
  const grow = (items) => {
    const tests = names.flatMap((name) => bestOn(name, items));
    const counted = tests.filter(({ name }) => hasFew(name) || !names.some(hasFew));
    const average = total(counted.map(({ gain }) => gain)) / counted.length;
    const ratio = ({ gain, sizes }) => gain / bits([...sizes, sizeOf(items) - total(sizes)]);
    const able = tests.filter(({ gain }) => gain > 1e-10 && gain >= average - 0.001);
    if (able.length === 0) return {};
    const test = able.reduce((a, b) => (ratio(b) > ratio(a) + 1e-10 ? b : a));
    return { test, below: new Map(send(test, items).map(([key, part]) => [key, grow(part)])) };
  };
  const branches = (node, items) =>
    send(node.test, items).map(([key, part]) => ({ key, part, child: node.below.get(key) ?? {} }));
  const over = (node, items, figure) =>
    node.test
      ? total(branches(node, items).map((b) => over(b.child, b.part, figure)))
      : figure(items);
  const rebuilt = (node, items, change) => ({
    test: node.test,
    below: new Map(branches(node, items).map((b) => [b.key, change(b.child, b.part)])),
  });
  const collapse = (node, items) =>
    over(node, items, errors) >= errors(items) - 1e-3 ? {} : rebuilt(node, items, collapse);
  const estimate = (items) => limit(sizeOf(items), errors(items));
  const prune = (grown, items) => {
    if (!grown.test) return grown;
    const node = rebuilt(grown, items, prune);
    const { child } = branches(node, items).reduce((a, b) =>
      sizeOf(b.part) > sizeOf(a.part) - 1e-9 ? b : a,
    );
    const [asTree, asBranch] = [node, child].map((each) => over(each, items, estimate));
    if (estimate(items) <= Math.min(asTree, asBranch) + 0.1) return {};
    return asBranch <= asTree + 0.1 ? prune(child, items) : node;
  };

  const all = y.map((_, row) => ({ row, share: 1 }));
  const queue = [{ child: prunes ? prune(collapse(grow(all), all), all) : grow(all), part: all }];
  for (const { child, part } of queue) if (child.test) queue.push(...branches(child, part));
  return queue.map(({ child: { test }, part }) => ({
    column: test?.name,
    threshold: test?.threshold ?? 0,
    rows: sizeOf(part),
  }));
}

function limit(n, e) {
  if (e < 1)
    return (1 - e) * n * (1 - 0.25 ** (1 / n)) + e * (n <= 1.5 ? Math.max(1, n) : limit(n, 1));
  if (e + 0.5 >= n) return n;
  const [f, z] = [(e + 0.5) / n, 0.674_489_75];
  return (
    (n * (f + z ** 2 / (2 * n) + z * Math.sqrt(f / n - f ** 2 / n + z ** 2 / (4 * n * n)))) /
    (1 + z ** 2 / n)
  );
}
