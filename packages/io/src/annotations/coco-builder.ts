import type { Box, Size } from '@viewsphere/core';
import { checkBox } from '@viewsphere/core/internal';
import type { DrawnDetection } from '../drawing/results.ts';
import {
  type CocoAnnotation,
  type CocoAttributes,
  type CocoCategory,
  type CocoDocument,
  type CocoImage,
  isEmptyBox,
} from './coco.ts';
import { finishCoco } from './conventions.ts';
import { classKey } from './fields.ts';

export interface BoxEntry {
  readonly className: string;
  readonly box: Box;
  readonly ignored?: boolean;
  /** A detector's confidence. */
  readonly score?: number;
  readonly attributes?: CocoAttributes;
}

/** Removes the error that subtracting and scaling decimals leaves, as in 0.30000000000000004. */
const tidy = (value: number): number => Math.round(value * 1e9) / 1e9;

/** Collects the images and boxes of any other format into a COCO document. */
export class CocoBuilder {
  /** As built so far. `finish` also checks its units. */
  readonly document: CocoDocument = { images: [], categories: [], annotations: [] };
  readonly #images = new Map<string, CocoImage>();
  readonly #categories = new Map<string, CocoCategory>();

  /** Gives the image of that name, and adds it if it is new. */
  image(fileName: string, size?: Partial<Size>): CocoImage {
    let image = this.#images.get(fileName);
    if (!image) {
      const stated = size?.width && size.height ? { width: size.width, height: size.height } : {};
      image = { id: this.#images.size + 1, file_name: fileName, ...stated };
      this.#images.set(fileName, image);
      this.document.images.push(image);
    }
    return image;
  }

  /** Gives the category of that name in any case, and adds it if it is new. */
  category(name: string): CocoCategory {
    let category = this.#categories.get(classKey(name));
    if (!category) {
      category = { id: this.#categories.size + 1, name: name.trim() };
      this.#categories.set(classKey(name), category);
      this.document.categories.push(category);
    }
    return category;
  }

  addBox(image: CocoImage, { className, box, ignored, score, attributes = {} }: BoxEntry): CocoAnnotation {
    const bbox = box.map(tidy) as unknown as Box;
    if (!isEmptyBox(bbox) || !bbox.every(Number.isFinite)) checkBox(bbox);
    const annotation = {
      id: this.document.annotations.length + 1,
      image_id: image.id,
      category_id: this.category(className).id,
      bbox,
      area: tidy(bbox[2] * bbox[3]),
      iscrowd: ignored ? 1 : 0,
      attributes,
      ...(score !== undefined && { score }),
    };
    this.document.annotations.push(annotation);
    return annotation;
  }

  /** A box with its viewpoint as attributes, and with a `score` as in COCO's results. */
  addDetection(image: CocoImage, { class: className, box, score, id, viewpoint, cuboid }: DrawnDetection): void {
    this.addBox(image, { className, box, score, attributes: { ...viewpoint, track_id: id, cuboid } });
  }

  finish(): CocoDocument {
    return finishCoco(this.document);
  }
}
