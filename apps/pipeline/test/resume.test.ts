import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { needing } from '@viewsphere/config/prerequisites';
import { folderWith } from '@viewsphere/config/scratch';
import { parseLines, startViewsphere, viewsphere, writeClip, writeStreets } from './run.ts';

const folder = folderWith();
await writeStreets(folder, [40, 90]);
const argumentsOf = (line) => `detect ${line} --min-size 100 --threads 1`.split(' ');
const detect = (line) => viewsphere(folder, ...argumentsOf(line));
const read = (name) => readFileSync(join(folder, name), 'utf8');
const keepLines = (name, keep) =>
  writeFileSync(
    join(folder, name),
    read(name)
      .split(/(?<=\n)/)
      .filter(keep)
      .join(''),
  );

test('another model or threshold is refused, unless --force starts afresh', () => {
  detect('car photos -o a.jsonl');
  keepLines('a.jsonl', (_, i) => i < 1);
  const before = read('a.jsonl');
  expect(detect('bicycle photos -o a.jsonl --resume').stderr).toMatch(/another model/);
  expect(detect('car photos -o a.jsonl --resume --threshold 0.9')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/another --threshold/),
  });
  expect(read('a.jsonl')).toBe(before);
  expect(detect('car photos -o a.jsonl --resume --threshold 0.5').status).toBe(0);
  expect(detect('bicycle photos -o a.jsonl --resume --force').status).toBe(0);
  expect(read('a.jsonl')).toBe(detect('bicycle photos').stdout);
});

test('a photo that is tried again takes its place in the order', () => {
  const line = 'car late.png photos -o b.jsonl --resume';
  expect([detect(line).status, detect(line).status]).toEqual([1, 1]);
  cpSync(join(folder, 'photos/street2.png'), join(folder, 'late.png'));
  keepLines('b.jsonl', (text) => !text.includes('"error"'));
  expect(detect(line).status).toBe(0);
  expect(read('b.jsonl')).toBe(detect('car late.png photos').stdout);
});

test('a second run is turned away while the first lives, and not once that is killed', async () => {
  const line = (copies) => `car ${Array(copies).fill('photos').join(' ')} -o c.jsonl --resume`;
  const first = startViewsphere(folder, ...argumentsOf(line(20_000)));
  while (!existsSync(join(folder, '.c.jsonl.run'))) await sleep(20);
  expect(detect(line(20_000))).toMatchObject({ status: 1, stderr: expect.stringMatching(/another run is writing it/) });
  first.kill('SIGKILL');
  await once(first, 'exit');
  keepLines('c.jsonl', (_, i) => i < 1);
  expect(detect(line(2)).status).toBe(0);
  expect(parseLines(read('c.jsonl'))).toHaveLength(4);
  expect(existsSync(join(folder, '.c.jsonl.lock'))).toBe(false);
});

test('the lock of a run on another machine is taken over once it shows no life', () => {
  writeFileSync(join(folder, '.d.jsonl.lock'), '1 elsewhere');
  expect(detect('car photos -o d.jsonl --resume').status).toBe(0);
});

needing('ffmpeg', describe)('videos', () => {
  const clips = { 'first.mkv': 12, 'second.mkv': 3, 'front.mkv': 2 };
  beforeAll(() =>
    Promise.all(Object.entries(clips).map(([name, frames]) => writeClip(join(folder, name), frames, 10 * frames))),
  );

  test('each is resumed by its own lines: one that was cut short and replaced, and one added at the front', () => {
    const whole = readFileSync(join(folder, 'first.mkv'));
    truncateSync(join(folder, 'first.mkv'), whole.length - 150);
    expect(detect('car first.mkv second.mkv -o v.jsonl --resume').stderr).toMatch(/first\.mkv: the video is cut short/);
    keepLines('v.jsonl', (_, i, lines) => i < lines.length - 1);
    writeFileSync(join(folder, 'first.mkv'), whole);
    expect(detect('car front.mkv first.mkv second.mkv -o v.jsonl --resume')).toMatchObject({ status: 0, stderr: '' });
    expect(read('v.jsonl')).toBe(detect('car front.mkv first.mkv second.mkv').stdout);
  });

  test('another video is refused, under the same name or a different one, and a second may join the first', () => {
    cpSync(join(folder, 'second.mkv'), join(folder, 'today.mkv'));
    detect('car today.mkv -o w.jsonl');
    expect(detect('car first.mkv -o w.jsonl --resume').stderr).toMatch(/today\.mkv, which is not among/);
    expect(detect('car today.mkv front.mkv -o w.jsonl --resume').status).toBe(0);
    expect(parseLines(read('w.jsonl')).map(({ video }) => video)).toEqual([
      ...Array(3).fill('today.mkv'),
      ...Array(2).fill('front.mkv'),
    ]);
    cpSync(join(folder, 'first.mkv'), join(folder, 'today.mkv'));
    expect(detect('car today.mkv front.mkv -o w.jsonl --resume').stderr).toMatch(/not the video that it was/);
  });
});
