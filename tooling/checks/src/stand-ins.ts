// Makes the files that an example command names, judging by their extensions.
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { networkFinding } from '@viewsphere/config/tiny-network';
import type { Box } from '@viewsphere/core';
import { CocoBuilder, createVideoWriter, writeImage } from '@viewsphere/io';
import { createTarget, renderTargetView } from '@viewsphere/scenes';
import { learnObject, saveModel } from '@viewsphere/tracking';
import { codeBlocks, root } from './workspace.ts';

const OUTPUT_OPTIONS = ['-o', '--output', '--draw', '--report', '--out', '--export'];
const { image, box } = renderTargetView(createTarget('poster', 1));
const instanceModel = saveModel(learnObject('bottle', [{ image, box }]));

function cocoOf(className: string, bbox: Box): string {
  const coco = new CocoBuilder();
  coco.addBox(coco.image('photos/1.jpg', image), { className, box: bbox, attributes: { azimuth: 30 } });
  return JSON.stringify(coco.document);
}

async function writeStandIn(path: string, isClassCommand: boolean, className: string): Promise<void> {
  mkdirSync(dirname(path), { recursive: true });
  const extension = extname(path);
  if (/^\.(json|csv)$/.test(extension)) await writeImage(join(dirname(path), 'photos/1.jpg'), image);
  if (extension === '.json') writeFileSync(path, cocoOf(className, box));
  else if (path.endsWith('points.csv')) writeFileSync(path, codeBlocks('docs/traffic.md', 'csv')[0]);
  else if (extension === '.csv') writeFileSync(path, `image,class,x,y,width,height\nphotos/1.jpg,${className},${box}`);
  else if (extension === '.onnx') writeFileSync(path, networkFinding([[2, 30, 30, 20, 10, 0.9]]));
  else if (extension === '.txt') writeFileSync(path, `1,7,${box},0.9,-1,-1,-1\n`);
  else if (extension === '.obj') writeFileSync(path, 'v 0 0 0\nv 1 0 0\nv 0 1 1\nf 1 2 3');
  else if (extension === '.stl')
    writeFileSync(
      path,
      'solid\nfacet\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 1\nendloop\nendfacet\nendsolid',
    );
  else if (extension === '.vsm' && isClassCommand) cpSync(join(root, 'packages/models/car.vsm'), path);
  else if (extension === '.vsm') writeFileSync(path, instanceModel);
  else if (extension === '.mp4') {
    const writer = createVideoWriter(path);
    for (let frame = 0; frame < 3; frame++) await writer.write(image);
    await writer.close();
  } else if (extension) await writeImage(path, image);
  else {
    await writeImage(join(path, '1.jpg'), image);
    // A folder may stand for photos or for a data set.
    if (!/photo|poster/.test(path)) writeFileSync(join(path, 'labels.json'), cocoOf(className, box));
  }
}

export async function writeStandIns(args: readonly string[], folder: string): Promise<void> {
  const isClassCommand = ['detect', 'evaluate'].includes(args[0]);
  const className = args.includes('bicycle') ? 'bicycle' : 'car';
  for (const [i, argument] of args.entries()) {
    const isInput = /\.[a-z]\w+$|\/$/.test(argument) && !OUTPUT_OPTIONS.includes(args[i - 1]);
    if (isInput && !existsSync(join(folder, argument)))
      await writeStandIn(join(folder, argument), isClassCommand, className);
  }
}
