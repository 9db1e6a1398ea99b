// Runs the named files of suites/, each of which exports `run(bench)`, and prints Markdown.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Argument, program } from 'commander';
import { Bench, type Sources } from './bench.ts';

const suites = readdirSync(new URL('suites', import.meta.url)).map((file) => file.replace(/\.js$/, ''));
/** Package managers move to the root; paths are relative to where the command was typed. */
const typedPath = (path: string): string => resolve(process.env.INIT_CWD ?? '', path);

program
  .name('pnpm bench')
  .addArgument(new Argument('[suites...]', 'all of them if none is named').choices(suites))
  .option('--data <folder>', 'the data sets', typedPath)
  .option('--peers <folder>', "the peers' scripts", typedPath)
  .option('--python <program>', 'a Python with OpenCV, dlib and scikit-learn', 'python3')
  .parse();

console.log(`${cpus()[0]?.model}, Node ${process.versions.node}\n`);
for (const name of program.args.length > 0 ? program.args : suites) {
  const scratch = mkdtempSync(join(tmpdir(), 'viewsphere-bench-'));
  try {
    console.log(`## ${name}\n`);
    const { run } = await import(`./suites/${name}.js`);
    await run(new Bench(program.opts<Sources>(), scratch));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
