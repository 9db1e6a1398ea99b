import { InputError } from '@viewsphere/core';
import { naming, plural } from '@viewsphere/core/internal';
import { type Split, selectClass } from '@viewsphere/io';
import { checkClassOccurs } from '@viewsphere/io/internal';
import { writeFileAtomically } from '@viewsphere/io/internal/node';
import { type Command, Option } from 'commander';
import { searchLabelled } from '../detecting/search-labelled.ts';
import { guardOutput } from '../outputs/guard.ts';
import { EVALUATION_REPORT } from '../outputs/reports.ts';
import { evaluationSections } from '../reports/evaluation-sections.ts';
import { figureRows, scoreGroups } from '../reports/figures.ts';
import { page } from '../reports/html.ts';
import { addClassModelOptions, readClassModel, type SearchOptions } from '../shell/class-model.ts';
import { formatTable, print, say } from '../shell/messages.ts';
import { findModel } from '../shell/model-source.ts';
import { addExamples, focalOption, forceOption, imagesOption, seedOption, threadsOption } from '../shell/options.ts';
import { withProgress } from '../shell/progress.ts';
import { readSplit } from '../shell/read-split.ts';

interface EvaluateOptions extends SearchOptions {
  readonly report?: string;
  readonly json?: boolean;
  readonly force?: boolean;
  readonly images?: string;
  readonly split?: Split;
  readonly focal?: number;
  readonly threads: number;
  readonly seed?: number;
}

/** The lists of results are for the report, and would swamp the figures. */
const withoutLists = (key: string, value: unknown): unknown =>
  Array.isArray(value) && key !== 'confusion' && !/^\d/.test(key) ? undefined : value;

async function evaluate(modelName: string, path: string, options: EvaluateOptions): Promise<void> {
  const { report, minSize: minSizePixels, geometry, seed, threads, split, focal: focalPixels } = options;
  const model = readClassModel(modelName);
  const annotations = await readSplit(path, split ? [split] : ['test', 'val'], options.images);
  if (split && annotations.photos.some((photo) => photo.split !== split)) {
    throw new InputError(`${path}: --split ${split} names no labelled part of it`);
  }
  const className = options.class ?? model.className;
  naming(path, () => checkClassOccurs(annotations.photos, className));
  const photos = selectClass(annotations, className);
  if (report !== undefined) {
    const inputs = [findModel(modelName), ...annotations.files, ...photos.map(({ source }) => source)];
    guardOutput(report, EVALUATION_REPORT, { inputs, force: options.force });
  }

  const setup = { models: [model], minSizePixels, geometry, seed };
  const scored = await withProgress((onProgress) =>
    searchLabelled(photos, setup, { threads, onProgress, focalPixels }),
  );
  const scores = scoreGroups(scored);
  print(...(options.json ? [JSON.stringify(scores, withoutLists)] : formatTable(figureRows(scores))));
  if (report === undefined) return;
  const subtitle = `The model ${modelName} on ${path}, ${plural(photos.length, 'image')}${geometry ? '' : ', without geometry'}`;
  writeFileAtomically(report, page(`Evaluation: ${className}`, subtitle, await evaluationSections(scored, scores)));
  say(`Wrote ${report}`);
}

export function define(command: Command): void {
  addClassModelOptions(command)
    .description('Measures a class model on labelled photos: AP, AVP, MPPE, angular error and range error.')
    .argument('<annotations>', 'a file or a folder: COCO, PASCAL VOC, YOLO, KITTI or CSV')
    .option('--report <file>', 'write one HTML page with the curves and the best and worst results')
    .option('--json', 'print the figures as one JSON object')
    .addOption(
      new Option('--split <part>', 'the part of a divided data set (default: test, or else val)').choices([
        'train',
        'val',
        'test',
      ]),
    )
    .addOption(focalOption())
    .addOption(forceOption())
    .addOption(imagesOption())
    .addOption(threadsOption())
    .addOption(seedOption())
    .action(evaluate);
  addExamples(command, 'evaluate car labels.json --report report.html');
}
