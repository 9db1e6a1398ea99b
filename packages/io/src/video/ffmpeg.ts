import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { resolve } from 'node:path';
import type { Readable } from 'node:stream';
import { ViewsphereError } from '@viewsphere/core';

export interface Ffmpeg {
  readonly process: ChildProcessWithoutNullStreams;
  /** Settles once the process has ended and its log is read: with the failure, or with nothing. */
  readonly ended: Promise<Error | undefined>;
}

const INSTALL_COMMANDS: Readonly<Record<string, string>> = {
  darwin: 'brew install ffmpeg',
  win32: 'winget install ffmpeg',
};

function needsFfmpeg(what: string): Error {
  const command = INSTALL_COMMANDS[process.platform] ?? 'sudo apt-get install ffmpeg';
  return new ViewsphereError(`video needs ${what}: install it with \`${command}\``);
}

function explain(complaint = 'it was stopped'): string {
  if (complaint.includes('matches no streams')) return 'the file holds no video';
  if (complaint.includes('moov atom not found'))
    return 'the video is cut short, or is not a video: its index is missing';
  return `ffmpeg failed on this video: ${complaint}`;
}

/** A path in a form that ffmpeg cannot take for an option or a protocol. */
export const fileUrl = (path: string): string => `file:${resolve(path)}`;

export function onLines(stream: Readable, onLine: (line: string) => void): void {
  let unfinished = '';
  stream.setEncoding('utf8').on('data', (text: string) => {
    const lines = (unfinished + text).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) onLine(line);
  });
}

/** Starts ffmpeg, with `pipe:3` as a second output. `onLog` gets each line of its log, tagged with its level. */
export function startFfmpeg(args: readonly string[], onLog?: (line: string) => void): Ffmpeg {
  const quiet = ['-hide_banner', '-nostdin', '-nostats', '-loglevel', 'repeat+level+info'];
  const child = spawn('ffmpeg', [...quiet, ...args], { stdio: ['pipe', 'pipe', 'pipe', 'pipe'] });
  let complaint: string | undefined;
  onLines(child.stderr, (line) => {
    complaint ??= /\[(?:error|fatal)\] (?:file:.*: )?(.*\S)/.exec(line)?.[1];
    onLog?.(line);
  });
  const ended = new Promise<Error | undefined>((settle) => {
    child.on('error', () => settle(needsFfmpeg('ffmpeg, which was not found')));
    child.on('close', (status) => {
      if (status === 0) settle(undefined);
      else if (complaint?.includes("option 'fps_mode'")) settle(needsFfmpeg('ffmpeg 5.1 or later'));
      else settle(new ViewsphereError(explain(complaint)));
    });
  });
  return { process: child, ended };
}
