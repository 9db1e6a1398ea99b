// Keeps two runs from writing one file. The lock is a hidden file beside it, so it also holds across machines.

import { closeSync, fstatSync, futimesSync, mkdirSync, openSync, readFileSync, rmSync, writeSync } from 'node:fs';
import { hostname } from 'node:os';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '@viewsphere/core';
import { naming } from '@viewsphere/core/internal';
import { hiddenBeside, lookAt } from '@viewsphere/io/internal/node';

const HEARTBEAT_MILLISECONDS = 500;
/** A holder that shows no life for this long has been killed or suspended. If it wakes, `confirm` stops it. */
const SILENCE_MILLISECONDS = 4000;
const POLL_MILLISECONDS = 50;

export interface Lock {
  /** Throws if another run has taken the lock over. Call it before each write. */
  confirm(): void;
  release(): void;
}

/** Devices and pipes can be shared. */
const NOTHING_TO_LOCK: Lock = { confirm() {}, release() {} };

const hasCode = (error: unknown, code: string): boolean => (error as NodeJS.ErrnoException).code === code;

/** On this machine, a killed holder is known at once. */
function holderHasEnded(lockPath: string): boolean {
  try {
    const [, pid, host] = /^(\d+) (.*)$/.exec(readFileSync(lockPath, 'utf8')) ?? [];
    if (host === hostname()) process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return hasCode(error, 'ESRCH');
  }
}

function tryToHold(path: string, lockPath: string): Lock | undefined {
  let file: number;
  try {
    file = openSync(lockPath, 'wx');
  } catch (error) {
    if (hasCode(error, 'EEXIST')) return undefined;
    throw error;
  }
  writeSync(file, `${process.pid} ${hostname()}`);
  const { ino } = fstatSync(file);
  const isHeld = (): boolean => lookAt(lockPath)?.ino === ino;
  let lastBeat = Date.now();
  const beat = (): void => {
    if (Date.now() - lastBeat < HEARTBEAT_MILLISECONDS / 2 || !isHeld()) return;
    lastBeat = Date.now();
    futimesSync(file, new Date(), new Date());
  };
  const heartbeat = setInterval(beat, HEARTBEAT_MILLISECONDS).unref();
  const release = (): void => {
    clearInterval(heartbeat);
    process.off('exit', release);
    if (isHeld()) rmSync(lockPath);
    closeSync(file);
  };
  process.on('exit', release);
  return {
    confirm() {
      if (!isHeld()) throw new InputError(`cannot write ${path}: another run has taken it over`);
      // The lock is renewed here too, since its timer does not fire while the thread is busy.
      beat();
    },
    release,
  };
}

/** Takes the lock of a file. If a living run holds it, this throws, or with `waits` takes its turn. */
export function lockOutput(path: string, { waits = false } = {}): Promise<Lock> {
  return naming(`cannot write ${path}`, async () => {
    if (lookAt(path)?.isFile() === false) return NOTHING_TO_LOCK;
    const lockPath = hiddenBeside(path, 'lock');
    mkdirSync(dirname(lockPath), { recursive: true });
    // The clocks of two machines may disagree, so only a change of the lock's time counts, and not its value.
    let [lastBeat, silentSince] = [undefined as number | undefined, Date.now()];
    for (;;) {
      const lock = tryToHold(path, lockPath);
      if (lock) return lock;
      const beat = lookAt(lockPath)?.mtimeMs;
      if (beat !== lastBeat) {
        if (lastBeat !== undefined && beat !== undefined && !waits) throw new InputError('another run is writing it');
        [lastBeat, silentSince] = [beat, Date.now()];
      }
      if (holderHasEnded(lockPath) || Date.now() - silentSince > SILENCE_MILLISECONDS) {
        rmSync(lockPath, { force: true });
        lastBeat = undefined;
      } else await sleep(POLL_MILLISECONDS);
    }
  });
}
