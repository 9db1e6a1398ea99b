// The paper's stages by themselves: the pre-detector, mean shift, the parts' vote and the swarm.

import { readFileSync } from 'node:fs';
import { turnDegrees } from '@viewsphere/core';
import { mean, median } from '@viewsphere/core/internal';
import { evaluateDetections, loadModel } from '@viewsphere/detection';
import { createPaperDetector } from '@viewsphere/detection/internal';
import { readAnnotations, readImage, selectClass } from '@viewsphere/io';
import type { Bench } from '../bench.ts';
import { EPFL, findModel, KITTI, PASCAL, type Trial } from '../class/trials.ts';
import { type Cell, printTable } from '../table.ts';

const TRIALS: Trial[] = [PASCAL, KITTI, { ...EPFL, title: 'EPFL, with the shipped car', model: 'car' }, EPFL];

export async function run(bench: Bench): Promise<void> {
  for (const trial of TRIALS) {
    const set = bench.data(trial.set);
    const path = set && findModel(bench, trial.model);
    if (!set || !path) continue;
    const detect = createPaperDetector(loadModel(readFileSync(path)));
    const [voteErrors, swarmErrors]: number[][] = [[], []];
    const results = [];
    for (const { source, labels } of selectClass(await readAnnotations(set), 'car')) {
      const image = await readImage(source);
      results.push({ labels, detections: detect(image) });
      for (const { box, azimuthDegrees, clear, ignored } of labels) {
        if (ignored || clear === false || azimuthDegrees === undefined) continue;
        const [{ votedAzimuth, viewpoint }] = detect(image, [box]);
        voteErrors.push(Math.abs(turnDegrees(azimuthDegrees, votedAzimuth)));
        swarmErrors.push(Math.abs(turnDegrees(azimuthDegrees, viewpoint.azimuth)));
      }
    }
    const { ap, avp, mppe8 } = evaluateDetections(results);
    const row: Record<string, Cell> = {
      "The paper's stages alone": trial.title,
      AP: ap,
      AVP: avp,
      MPPE8: mppe8,
      'True boxes: best vote within 45°, %': 100 * mean(voteErrors.map((error) => Number(error <= 45))),
      "The vote's median error, °": median(voteErrors),
      "The swarm's, °": median(swarmErrors),
    };
    // Each row at once, since the last may have to train its model.
    printTable([row]);
  }
}
