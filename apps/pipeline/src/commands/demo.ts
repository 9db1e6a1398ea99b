import type { Command } from 'commander';
import { type DemoOptions, runClassDemo } from '../demo/class-demo.ts';
import { claimFolder } from '../demo/demo-folder.ts';
import { runInstanceDemo } from '../demo/instance-demo.ts';
import { runMeshDemo } from '../demo/mesh-demo.ts';
import { say } from '../shell/messages.ts';
import { addExamples, forceOption, seedOption, threadsOption } from '../shell/options.ts';

async function demo(options: DemoOptions & { readonly force?: boolean }): Promise<void> {
  const markAsDone = claimFolder(options.out, options.force);
  await runClassDemo(options);
  await runInstanceDemo(options);
  await runMeshDemo(options);
  markAsDone();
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
    .addOption(forceOption())
    .addOption(threadsOption())
    .addOption(seedOption().default(0))
    .action(demo);
  addExamples(command, 'demo --out pictures');
}
