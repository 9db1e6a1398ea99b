import { Command, CommanderError } from 'commander';
import { EXIT_USAGE, reportFailure } from './shell/messages.ts';

declare const VERSION: string;

interface CommandEntry {
  readonly summary: string;
  /** A command's file is loaded only when it is named, which keeps start-up short. */
  readonly load: () => Promise<{ define(command: Command): void }>;
}

const COMMANDS: Readonly<Record<string, CommandEntry>> = {
  demo: {
    summary: 'train, detect, learn and track on rendered scenes',
    load: () => import('./commands/demo.ts'),
  },
  detect: {
    summary: 'find the objects of a class, and which way they face',
    load: () => import('./commands/detect.ts'),
  },
  train: {
    summary: 'train a detector for a class from labelled photos',
    load: () => import('./commands/train.ts'),
  },
  evaluate: {
    summary: 'measure a class model on labelled photos',
    load: () => import('./commands/evaluate.ts'),
  },
  learn: {
    summary: 'learn one object, or many, from a few photos or a video',
    load: () => import('./commands/learn.ts'),
  },
  track: {
    summary: 'find learnt objects in photos and video, with their outline and pose',
    load: () => import('./commands/track.ts'),
  },
  inspect: {
    summary: 'show how a model, annotations, a mesh or an image is understood',
    load: () => import('./commands/inspect.ts'),
  },
  view: {
    summary: 'open the viewer in a browser, to try models and to label photos',
    load: () => import('./commands/view.ts'),
  },
};

const EXAMPLES = `
Examples:
  viewsphere detect car photo.jpg --draw boxes.jpg
  viewsphere learn front.jpg side.jpg --name bottle -o bottle.vsm
  viewsphere track bottle.vsm video.mp4
  viewsphere train --help`;

async function main(args: readonly string[]): Promise<void> {
  const program = new Command('viewsphere')
    .description('Finds objects in photos and video and says which way they face.')
    .version(VERSION)
    .addHelpText('after', EXAMPLES)
    .configureOutput({
      outputError: (text, write) =>
        write(
          `${text
            .replace(/^error/, 'viewsphere')
            .trim()
            .replaceAll('\n', ' ')}\n`,
        ),
    })
    .exitOverride();
  // Node 24 takes powers from the system's library, whose last digit differs from Node 20's and between systems.
  if (process.versions.node.startsWith('24.')) (await import('node:v8')).setFlagsFromString('--no-use-std-math-pow');
  const named = args[0] === 'help' ? args[1] : args[0];
  for (const [name, { summary, load }] of Object.entries(COMMANDS)) {
    const command = program.command(name).summary(summary);
    if (name === named) (await load()).define(command);
  }
  program.configureHelp({ subcommandTerm: (command) => command.name() });
  await program.parseAsync(args, { from: 'user' });
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A closed pipe means that the reader, such as `head`, has all it wants.
  if (error.code !== 'EPIPE') reportFailure(error, 'cannot write the output');
  process.exit();
});
process.stderr.on('error', () => {});

main(process.argv.slice(2)).catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
  else reportFailure(error);
});
