// Trains the shipped models again, in place.
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Argument, program } from 'commander';
import { RECIPES, train } from './class/recipes.ts';
import { typedPath } from './typed-path.ts';

const SHIPPED = ['car', 'bicycle'] as const;

program
  .name('pnpm retrain')
  .addArgument(new Argument('[models...]', 'both if none is named').choices(SHIPPED))
  .requiredOption('--data <folder>', 'the data sets', typedPath)
  .parse();

for (const name of SHIPPED.filter((one) => program.args.length === 0 || program.args.includes(one))) {
  const output = fileURLToPath(new URL(`../../../packages/models/${name}.vsm`, import.meta.url));
  const report = join(tmpdir(), `viewsphere-${name}-report.html`);
  console.log(`Training ${name}…`);
  const { wallMilliseconds, cpuMilliseconds, peakMegabytes } = train(
    RECIPES[name],
    program.opts().data,
    output,
    report,
  );
  const seconds = (milliseconds: number): string => `${Math.round(milliseconds / 1000)} s`;
  console.log(
    `${seconds(wallMilliseconds)}, ${seconds(cpuMilliseconds)} of CPU, ${Math.round(peakMegabytes)} MB. Report: ${report}`,
  );
}
console.log('Run `pnpm build` to put the new models into the command and the viewer.');
