// Parsers of option values, and the options that several commands share.
import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';

export function numberParser(expected: string, isValid: (value: number) => boolean): (text: string) => number {
  return (text) => {
    const value = text.trim() === '' ? Number.NaN : Number(text);
    if (Number.isFinite(value) && isValid(value)) return value;
    throw new InvalidArgumentError(`It must be ${expected}.`);
  };
}

export const parsePositive = numberParser('a number above 0', (value) => value > 0);
export const parseProbability = numberParser('a number from 0 to 1', (value) => value >= 0 && value <= 1);

export function wholeNumberParser(least: number, most: number): (text: string) => number {
  const isValid = (value: number): boolean => Number.isInteger(value) && value >= least && value <= most;
  return numberParser(`a whole number from ${least} to ${most}`, isValid);
}

/** Node 20 counts all the host's cores, also in a container that may use only a few. */
function countCores(): number {
  const limits = '/sys/fs/cgroup/cpu.max';
  const [quota, period] = existsSync(limits) ? readFileSync(limits, 'utf8').split(' ').map(Number) : [];
  return Math.min(availableParallelism(), Math.ceil(quota / period) || Number.POSITIVE_INFINITY);
}

export const threadsOption = (): Option =>
  new Option('--threads <count>', 'threads to work on; the results do not depend on it')
    .argParser(wholeNumberParser(1, 1024))
    .default(countCores(), 'all cores');

export const seedOption = (): Option =>
  new Option('--seed <number>', 'seed of all random choices').argParser(wholeNumberParser(0, 2 ** 32 - 1));

export const focalOption = (): Option =>
  new Option('--focal <pixels>', 'focal length in pixels (default: from EXIF)').argParser(parsePositive);

export const forceOption = (): Option =>
  new Option('--force', 'replace files that are not earlier output of the same kind of job');

export const imagesOption = (): Option =>
  new Option('--images <folder>', "where the annotations' images are, if not beside them");

/** Ends a command's help with examples, each given without the leading `viewsphere`. */
export function addExamples(command: Command, ...examples: string[]): Command {
  return command.addHelpText('after', `\nExamples:\n${examples.map((line) => `  viewsphere ${line}`).join('\n')}`);
}
