// Runs the named files of suites/, each of which exports `run(bench)`, and prints Markdown.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Argument, program } from 'commander';
import { Bench, type Sources } from './bench.ts';
import { typedPath } from './typed-path.ts';

const suites = readdirSync(new URL('suites', import.meta.url)).map((file) => file.replace(/\.js$/, ''));
/** `class` stands for every suite whose name starts with `class-`. */
const groupOf = (suite: string): string => suite.split('-')[0];

program
  .name('npm run bench --')
  .addArgument(
    new Argument('[suites...]', 'all of them if none is named').choices(
      [...new Set([...suites, ...suites.map(groupOf)])].sort(),
    ),
  )
  .option('--data <folder>', 'the data sets', typedPath)
  .option('--peers <folder>', "the peers' scripts", typedPath)
  .option('--cache <folder>', 'where to keep the models that a suite trains, and to take them from', typedPath)
  .option('--seeds <count>', 'how many seeds the tracking suites learn with', Number, 5)
  .option('--python <program>', 'a Python with OpenCV and scikit-learn', 'python3')
  .parse();

console.log(`${cpus()[0]?.model}, Node ${process.versions.node}\n`);
const named = program.args.flatMap((name) => suites.filter((suite) => suite === name || groupOf(suite) === name));
for (const name of program.args.length > 0 ? named : suites) {
  const scratch = mkdtempSync(join(tmpdir(), 'viewsphere-bench-'));
  try {
    console.log(`## ${name}\n`);
    const { run } = await import(`./suites/${name}.js`);
    await run(new Bench(program.opts<Sources>(), scratch));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
