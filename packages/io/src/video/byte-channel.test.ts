import { spawn } from 'node:child_process';
import { ByteChannel } from './byte-channel.ts';

const TOTAL = 1_000_003;
const WRITER = `process.stdout.write(new Uint8Array(${TOTAL}).map((_, i) => i % 251))`;

test.each(['a socket', 'a pipe'])('every byte comes through %s in order, however slowly it is read', async (way) => {
  const channel = new ByteChannel();
  const socket = way === 'a socket' ? await channel.openSocket() : undefined;
  const child = spawn(process.execPath, ['-e', WRITER], { stdio: ['ignore', socket ?? 'pipe', 'inherit'] });
  socket?.destroy();
  expect(child.stdout === null).toBe(way === 'a socket' && process.platform !== 'win32');
  if (child.stdout) channel.readFrom(child.stdout);
  let at = 0;
  for (const length of [1, 400_000, 7, 590_000, 9000]) {
    const target = new Uint8Array(length);
    expect([await channel.hasMore(), await channel.fill(target)]).toEqual([true, true]);
    expect(target.every((value, i) => value === (at + i) % 251)).toBe(true);
    at += length;
    await new Promise((done) => setTimeout(done, 30));
  }
  expect([await channel.fill(new Uint8Array(TOTAL - at + 1)), await channel.hasMore()]).toEqual([false, false]);
});
