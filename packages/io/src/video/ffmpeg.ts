import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { ViewsphereError } from '@viewsphere/core';

export interface Ffmpeg {
  readonly process: ChildProcessByStdio<Writable, Readable | null, Readable>;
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

/** Puts ffmpeg's first complaint into our words. */
export function explain(complaint = 'it was stopped'): string {
  if (complaint.includes('matches no streams')) return 'the file holds no video';
  if (complaint.includes('No space left')) return 'the disk is full';
  if (complaint.includes('moov atom not found'))
    return 'the video is cut short, or is not a video: its index is missing';
  return `ffmpeg failed on this video: ${complaint}`;
}

/** The text of a log line that is an error. */
export const complaintIn = (line: string): string | undefined =>
  /^(?:\[[^\]]* @ [^\]]*\] )*\[(?:error|fatal)\] (?:file:.*: |pipe:0: )?(.*\S)/.exec(line)?.[1];

/** A path in a form that ffmpeg cannot take for an option or a protocol. */
export const fileUrl = (path: string): string => `file:${resolve(path)}`;

/** Starts ffmpeg. `onLog` gets each line of its log, tagged with its level. Its stdout is `output`, or else a pipe. */
export function startFfmpeg(args: readonly string[], onLog?: (line: string) => void, output?: Socket): Ffmpeg {
  const quiet = ['-hide_banner', '-nostdin', '-nostats', '-loglevel', 'repeat+level+info'];
  const child = spawn('ffmpeg', [...quiet, ...args], {
    stdio: ['pipe', output ?? 'pipe', 'pipe'],
    // Ctrl-C must not reach it, since only the caller knows how to finish. It ends when our pipes close.
    detached: process.platform !== 'win32',
    // Colours in the log would hide its levels.
    env: { ...process.env, AV_LOG_FORCE_NOCOLOR: '1' },
  }) as Ffmpeg['process'];
  output?.destroy();
  // A broken pipe means that ffmpeg has ended, and its own log says why.
  child.stdin.on('error', () => {});
  let complaint: string | undefined;
  createInterface(child.stderr).on('line', (line) => {
    complaint ??= complaintIn(line);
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
