import { folderWith } from '@viewsphere/config/scratch';
import { encodeImage } from '@viewsphere/io';
import { viewsphere } from './run.ts';

const jpeg = await encodeImage({ data: new Uint8Array(64 * 48), width: 64, height: 48 }, 'jpeg');
const part = (name, boxes) => ({
  [`images/${name}/a.jpg`]: jpeg,
  ...(boxes > 0 && { [`labels/${name}/a.txt`]: '0 .5 .5 .5 .5\n'.repeat(boxes) }),
});
const SETTINGS = { 'data.yaml': 'train: images/train\nval: images/val\ntest: images/test\nnames: [car]' };
const evaluate = (files, ...options) =>
  viewsphere(
    folderWith({ ...SETTINGS, ...files }),
    'evaluate',
    'car',
    'data.yaml',
    '--json',
    '--threads',
    '1',
    ...options,
  );

test('an unlabelled test part gives way to val, and --split names another', () => {
  const files = { ...part('train', 1), ...part('val', 2), ...part('test', 0) };
  expect(evaluate(files).lines()[0].all.objects).toBe(2);
  expect(evaluate(files, '--split', 'train').lines()[0].all.objects).toBe(1);
  expect(evaluate(files, '--split', 'test')).toMatchObject({ status: 1, stdout: '' });
});

test('the training photos are never scored in place of a missing val part', () => {
  const { status, stderr } = evaluate(part('train', 1));
  expect([status, stderr]).toEqual([1, expect.stringMatching(/its val part has no images in images.val/)]);
});
