import { type Box, InputError } from '@viewsphere/core';
import { naming, quote } from '@viewsphere/core/internal';
import { SaxesParser } from 'saxes';
import { cleanAttributes, turnedBox } from './attributes.ts';
import type { BoxEntry } from './coco-builder.ts';
import { isBlank, toFlag, toNumber, toOptionalNumber } from './fields.ts';

interface Element {
  readonly name: string;
  readonly children: Element[];
  text: string;
}

export interface VocFile {
  readonly fileName?: string;
  readonly width?: number;
  readonly height?: number;
  readonly boxes: readonly BoxEntry[];
}

/** VOC's "Left" is an object that faces the image's left. */
const POSE_AZIMUTHS = new Map([
  ['frontal', 0],
  ['front', 0],
  ['left', 90],
  ['sidefaceleft', 90],
  ['rear', 180],
  ['right', 270],
  ['sidefaceright', 270],
]);

/** saxes knows only XML's five own entities, and never reads a DTD. */
function parseXml(text: string): Element {
  const open: Element[] = [{ name: '', children: [], text: '' }];
  const addText = (content: string): void => {
    open[open.length - 1].text += content;
  };
  const parser = new SaxesParser();
  parser.on('doctype', (doctype) => {
    if (doctype.includes('<!ENTITY')) throw new InputError('it declares XML entities, which are never expanded');
  });
  parser.on('error', ({ message }) => {
    throw new InputError(`this is not valid XML: ${message}`);
  });
  parser.on('opentag', ({ name }) => {
    const element = { name: name.toLowerCase(), children: [], text: '' };
    open[open.length - 1].children.push(element);
    open.push(element);
  });
  parser.on('closetag', () => open.pop());
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.write(text.trimStart()).close();
  return open[0].children[0];
}

const childrenOf = (parent: Element | undefined, name: string): Element[] =>
  parent?.children.filter((child) => child.name === name) ?? [];
const childOf = (parent: Element | undefined, name: string): Element | undefined => childrenOf(parent, name)[0];
const textOf = (parent: Element | undefined, name: string): string | undefined => childOf(parent, name)?.text.trim();

/** VOC counts pixels from 1, with both corners inside. Label Studio and CVAT write the box's edges, counted from 0. */
function countsFromZero(root: Element): boolean {
  return (
    textOf(childOf(root, 'owner'), 'name') === 'Label Studio' ||
    textOf(childOf(root, 'source'), 'annotation') === 'Unknown'
  );
}

/** Only direct children are read, so the boxes of an object's parts are passed over. */
function parseObject(object: Element, isFromZero: boolean): BoxEntry {
  const className = textOf(object, 'name');
  if (!className) throw new InputError('it has no <name>');
  const corners = childOf(object, 'bndbox');
  const [xmin, ymin, xmax, ymax] = ['xmin', 'ymin', 'xmax', 'ymax'].map((name) =>
    toNumber(`<${name}>`, textOf(corners, name)),
  );
  // A tool that counts from 0 without saying so must not start left of the image.
  const [x, y] = [xmin, ymin].map((first) => (isFromZero ? first : first >= 0 ? Math.max(0, first - 1) : first - 1));
  const stated: Record<string, unknown> = {};
  for (const name of ['azimuth', 'elevation']) stated[name] = textOf(object, name);
  for (const attribute of childrenOf(childOf(object, 'attributes'), 'attribute')) {
    const name = textOf(attribute, 'name')?.toLowerCase() ?? '';
    if (/^(azimuth|elevation|clear|instance|track_id|rotation)$/.test(name)) stated[name] = textOf(attribute, 'value');
  }
  const { rotation, ...attributes } = cleanAttributes(stated);
  const pose = textOf(object, 'pose');
  if (attributes.azimuth === undefined && pose && !isBlank(pose)) {
    const azimuth = POSE_AZIMUTHS.get(pose.toLowerCase());
    if (azimuth === undefined) throw new InputError(`<pose> is ${quote(pose)}: use Frontal, Left, Rear or Right`);
    attributes.azimuth = azimuth;
  }
  const isSet = (name: string): boolean | undefined => toFlag(`<${name}>`, textOf(object, name));
  if (isSet('truncated') || isSet('occluded')) attributes.clear ??= false;
  if (isSet('difficult')) attributes.difficult = true;
  const drawn: Box = [x, y, xmax - x, ymax - y];
  const box = Number(rotation) && drawn[2] > 0 && drawn[3] > 0 ? turnedBox(drawn, Number(rotation)) : drawn;
  return { className, box, ignored: isSet('difficult'), attributes };
}

/** Parses the PASCAL VOC file of one image. */
export function parseVoc(text: string): VocFile {
  const root = parseXml(text);
  if (root.name !== 'annotation') {
    throw new InputError(`this is not PASCAL VOC: it starts with <${root.name}>. Export the labels as COCO or VOC`);
  }
  const size = childOf(root, 'size');
  const isFromZero = countsFromZero(root);
  return {
    fileName: textOf(root, 'filename'),
    width: toOptionalNumber('<width>', textOf(size, 'width')),
    height: toOptionalNumber('<height>', textOf(size, 'height')),
    boxes: childrenOf(root, 'object').map((object, i) =>
      naming(`object ${i + 1}`, () => parseObject(object, isFromZero)),
    ),
  };
}
