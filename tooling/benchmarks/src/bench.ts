import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Sources {
  readonly data?: string;
  readonly peers?: string;
  readonly cache?: string;
  readonly python: string;
  readonly seeds: number;
}

const PYTHON_SCRIPTS = fileURLToPath(new URL('../python', import.meta.url));
const ONE_THREAD = {
  OMP_NUM_THREADS: '1',
  OPENBLAS_NUM_THREADS: '1',
  MKL_NUM_THREADS: '1',
  PYTHONDONTWRITEBYTECODE: '1',
};

/** What a suite may use. Whatever is missing is reported, and comes back as undefined or false. */
export class Bench {
  readonly sources: Sources;
  /** An empty folder, removed after the suite. */
  readonly scratch: string;
  readonly #modules = new Map<string, boolean>();

  constructor(sources: Sources, scratch: string) {
    this.sources = sources;
    this.scratch = scratch;
  }

  #find(option: 'data' | 'peers', path: string): string | undefined {
    const folder = this.sources[option];
    if (folder && existsSync(join(folder, path))) return join(folder, path);
    console.log(`Skipped what needs ${path}: ${folder ? `it is not in ${folder}` : `--${option} was not given`}.\n`);
    return undefined;
  }

  data(path: string): string | undefined {
    return this.#find('data', path);
  }

  peer(path: string): string | undefined {
    return this.#find('peers', path);
  }

  hasPython(module: string): boolean {
    let found = this.#modules.get(module);
    if (found === undefined) {
      found = spawnSync(this.sources.python, ['-c', `import ${module}`]).status === 0;
      if (!found) console.log(`Skipped what needs ${module}: ${this.sources.python} cannot import it.\n`);
      this.#modules.set(module, found);
    }
    return found;
  }

  /** Writes an array's raw bytes to the scratch folder, for a peer to read, and returns the path. */
  share(name: string, array: NodeJS.ArrayBufferView): string {
    writeFileSync(join(this.scratch, name), array);
    return join(this.scratch, name);
  }

  /** Runs a script of python/ on one thread, if the module that it needs is there, and parses its output as JSON. */
  python<Result>(module: string, script: string, ...args: (string | number)[]): Result | undefined {
    if (!this.hasPython(module)) return undefined;
    const output = execFileSync(this.sources.python, [resolve(PYTHON_SCRIPTS, script), ...args.map(String)], {
      env: { ...process.env, ...ONE_THREAD },
      encoding: 'utf8',
      maxBuffer: 2 ** 30,
    });
    return JSON.parse(output);
  }
}
