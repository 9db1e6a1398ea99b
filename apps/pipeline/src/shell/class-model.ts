import { naming } from '@viewsphere/core/internal';
import { type ClassModel, loadModel } from '@viewsphere/detection';
import { type Command, Option } from 'commander';
import { readModelBytes, SHIPPED_MODELS } from './model-source.ts';
import { wholeNumberParser } from './options.ts';

export interface SearchOptions {
  readonly class?: string;
  readonly minSize?: number;
  readonly geometry: boolean;
}

export function readClassModel(argument: string): ClassModel {
  const bytes = readModelBytes(argument);
  return naming(argument, () => loadModel(bytes));
}

/** Adds the argument and the options that detect and evaluate share. */
export function addClassModelOptions(command: Command, moreOnModel = ''): Command {
  const minSize = new Option(
    '--min-size <pixels>',
    'height of the smallest object (default: 40, or 1/20 of the shorter side if more)',
  );
  return command
    .argument('<model>', `a file made by train, or one of ${SHIPPED_MODELS.join(', ')}${moreOnModel}`)
    .addOption(minSize.argParser(wholeNumberParser(16, 100_000)))
    .option('--no-geometry', 'leave out the 3D stage, and with it the 3D box and the distance')
    .option('--class <name>', "the class's name in the annotations or the network, if it differs from the model's");
}
