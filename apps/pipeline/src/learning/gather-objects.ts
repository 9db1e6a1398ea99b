// Objects of one name become one. That is meant where a person chose the name, and an accident where a camera did.

import { describeModel, type InstanceModel, mergeModels } from '@viewsphere/tracking';
import { countUnrelatedViews } from '@viewsphere/tracking/internal';
import type { Subject } from './subjects.ts';

type LearntObject = InstanceModel['objects'][number];

export interface Gathered {
  readonly model: InstanceModel;
  /** The name under which each subject went in. */
  readonly names: string[];
  readonly notes: string[];
}

const CAMERA_NAME = /^_?(img|dsc[fn]?|pxl|dji|gopr|p|image|photo|frame)[-_ ]?\d{3}/i;

const modelOf = (...objects: LearntObject[]): InstanceModel => ({ objects });

/** Learning a photo again must not make a second object of it. */
const isRepeat = (known: LearntObject, added: LearntObject): boolean =>
  describeModel(mergeModels([modelOf(known), modelOf({ ...added, name: known.name })])).views ===
  describeModel(modelOf(known)).views;

const sharesMatches = (known: LearntObject, added: LearntObject): boolean =>
  countUnrelatedViews(modelOf(known, added)) <
  countUnrelatedViews(modelOf(known)) + countUnrelatedViews(modelOf(added));

const looksTheSame = (known: LearntObject, added: LearntObject): boolean =>
  isRepeat(known, added) || sharesMatches(known, added);

const BELONGS_TO = { chosen: () => true, file: looksTheSame, each: isRepeat };

/** Merges earlier models and the subjects' own. An object whose name is taken by accident is numbered. */
export function gatherObjects(
  earlier: readonly InstanceModel[],
  subjects: readonly Subject[],
  learnt: readonly InstanceModel[],
): Gathered {
  const firstOfName = new Map<string, LearntObject>();
  const objects: LearntObject[] = [];
  const notes: string[] = [];
  const wanted = new Set([...earlier, ...learnt].flatMap((model) => describeModel(model).objects));

  function add(object: LearntObject, namedBy: Subject['namedBy']): string {
    let name = object.name;
    for (let copy = 2; ; name = `${object.name}-${copy++}`) {
      const known = firstOfName.get(name);
      if (known ? BELONGS_TO[namedBy](known, object) : name === object.name || !wanted.has(name)) break;
    }
    if (!firstOfName.has(name)) {
      firstOfName.set(name, { ...object, name });
      if (name !== object.name) notes.push(`There is another object called ${object.name}, so this one is ${name}`);
    }
    objects.push({ ...object, name });
    return name;
  }

  for (const object of earlier.flatMap((model) => model.objects)) {
    add(object, CAMERA_NAME.test(object.name) ? 'file' : 'chosen');
  }
  const names = subjects.map(({ namedBy }, i) => add(learnt[i].objects[0], namedBy));
  return { model: mergeModels(objects.map((object) => modelOf(object))), names, notes };
}
