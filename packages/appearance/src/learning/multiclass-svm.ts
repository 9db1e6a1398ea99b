// One SVM for each class against the rest (Rifkin and Klautau, JMLR 2004).

import { InputError, type Vectors } from '@viewsphere/core';
import { floatVectors, quote, takeDimensions } from '@viewsphere/core/internal';
import { prepareSvms, type Svm, type SvmOptions, scoreLinear, scoreSvm } from './svm.ts';

export type ClassLabel = string | number | boolean;

/** Plain data, which survives JSON. */
export interface MulticlassSvm<Label extends ClassLabel = ClassLabel> {
  /** In the order in which they first came among the labels. */
  readonly classes: readonly Label[];
  /** For each class, against all the others. */
  readonly svms: readonly Svm[];
}

export interface SvmClassification<Label extends ClassLabel = ClassLabel> {
  /** For each vector, the class with the largest margin. */
  readonly labels: Label[];
  /** For each vector in turn, its margin for each of the `classes`. */
  readonly margins: Float32Array;
}

/** More than this suggests that the labels are measurements or ids, and each would cost a training. */
const MAX_CLASSES = 1000;

function listClasses<Label extends ClassLabel>(labels: readonly Label[]): Label[] {
  const odd = labels.findIndex((label) => !(['string', 'boolean'].includes(typeof label) || Number.isFinite(label)));
  if (odd >= 0) throw new InputError(`label ${odd} is ${quote(labels[odd])}: a class is a name or a number`);
  const classes = [...new Set(labels)];
  if (classes.length >= 2 && classes.length <= MAX_CLASSES) return classes;
  throw new InputError(`the labels must have from 2 to ${MAX_CLASSES} classes, not ${classes.length}`);
}

/**
 * Trains an SVM for any number of classes, which may be names or numbers. It takes the options of `trainSvm`.
 *
 * @example
 * const svm = trainMulticlassSvm([[0, 0], [5, 0], [0, 5]], ['cat', 'dog', 'bird']);
 * classifySvm(svm, [[4, 1]]).labels; // ['dog']
 */
export function trainMulticlassSvm<Label extends ClassLabel>(
  vectors: readonly ArrayLike<number>[],
  labels: ArrayLike<Label>,
  options?: SvmOptions,
): MulticlassSvm<Label>;
/** As above, for vectors whose values may also lie one after another. */
export function trainMulticlassSvm<Label extends ClassLabel>(
  vectors: Vectors,
  dimensions: number,
  labels: ArrayLike<Label>,
  options?: SvmOptions,
): MulticlassSvm<Label>;
export function trainMulticlassSvm(vectors: Vectors, ...rest: unknown[]): MulticlassSvm {
  type Rest = [ArrayLike<ClassLabel>, SvmOptions?];
  const [dimensions, given, options] = takeDimensions<Rest>(vectors, rest, typeof rest[0] === 'number');
  const labels = Array.from(given ?? []);
  const train = prepareSvms(vectors, dimensions, labels.length, options);
  const classes = listClasses(labels);
  const svms = train(classes.length, (k) => new Float32Array(labels.map((label) => (label === classes[k] ? 1 : -1))));
  return { classes, svms };
}

function scoreEach(svms: readonly Svm[], vectors: Vectors): Float32Array {
  const floats = floatVectors('the vectors', vectors, svms[0].dimensions);
  const count = floats.length / svms[0].dimensions;
  const margins = new Float32Array(count * svms.length);
  for (const [k, svm] of svms.entries()) {
    const own = scoreSvm(svm, floats);
    for (let i = 0; i < count; i++) margins[i * svms.length + k] = own[i];
  }
  return margins;
}

/** Gives each vector the class of a `trainMulticlassSvm` that scores it highest. */
export function classifySvm<Label extends ClassLabel>(
  { classes, svms }: MulticlassSvm<Label>,
  vectors: Vectors,
): SvmClassification<Label> {
  if (!(svms?.length > 0 && svms.length === classes?.length)) {
    throw new InputError('this is not what trainMulticlassSvm gives: score an SVM of two classes with scoreSvm');
  }
  const margins = svms.some(({ levels }) => levels) ? scoreEach(svms, vectors) : scoreLinear(svms, vectors);
  const labels: Label[] = [];
  for (let first = 0; first < margins.length; first += svms.length) {
    let best = 0;
    for (let k = 1; k < svms.length; k++) if (margins[first + k] > margins[first + best]) best = k;
    labels.push(classes[best]);
  }
  return { labels, margins };
}
