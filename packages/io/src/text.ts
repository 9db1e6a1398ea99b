import { InputError } from '@viewsphere/core';

/** UTF-8, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError('this is not UTF-8 text: save it again as UTF-8 (in a spreadsheet, "CSV UTF-8")');
  }
}

/** The lines that are not empty, trimmed, each with its number from 1. */
export function* numberedLines(text: string): Generator<[line: string, number: number]> {
  let number = 0;
  for (const [raw] of text.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    const line = raw.trim();
    number++;
    if (line) yield [line, number];
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`this is not valid JSON: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  }
}
