import { compile } from 'watr';
import { memory } from './memory.ts';

/** Makes functions in WebAssembly's text form callable. They are assembled when first asked for. */
export function assemble<Exports>(functions: string): () => Exports {
  let exports: Exports | undefined;
  return () => {
    if (exports) return exports;
    const module = new WebAssembly.Module(
      compile(`(module (import "host" "memory" (memory 1)) ${functions})`),
    );
    return (exports = new WebAssembly.Instance(module, { host: { memory } }).exports as Exports);
  };
}

export const add = (name: string, amount: string): string =>
  `(local.set ${name} (i32.add (local.get ${name}) ${amount}))`;

export const repeatWhile = (condition: string, body: string): string =>
  `(block (loop (br_if 1 (i32.eqz ${condition})) ${body} (br 0)))`;

/** Whether so many bytes are left between $at and $end. */
export const fits = (bytes: number): string =>
  `(i32.le_u (i32.add (local.get $at) (i32.const ${bytes})) (local.get $end))`;
