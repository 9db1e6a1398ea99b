import { join } from 'node:path';
import { checkOutput } from '@viewsphere/io/internal/node';
import type { Command } from 'commander';
import { type DemoOptions, runClassDemo } from '../demo/class-demo.ts';
import { runInstanceDemo } from '../demo/instance-demo.ts';
import { say } from '../shell/messages.ts';
import { addExamples, seedOption, threadsOption } from '../shell/options.ts';

async function demo(options: DemoOptions): Promise<void> {
  checkOutput(join(options.out, 'car.vsm'));
  await runClassDemo(options);
  await runInstanceDemo(options);
  say(
    '',
    `The pictures, the models and the labelled streets are in ${options.out}. Start with explain.jpg.`,
    'Next, on a photo of your own:  viewsphere detect car photo.jpg --draw boxes.jpg',
    'Or in the browser:             viewsphere view',
  );
}

export function define(command: Command): void {
  command
    .description('Renders scenes, then trains, detects, learns and tracks on them, and prints the accuracy.')
    .option('--out <folder>', 'where the pictures and models go', 'viewsphere-demo')
    .addOption(threadsOption())
    .addOption(seedOption().default(0))
    .action(demo);
  addExamples(command, 'demo --out pictures');
}
