import { type Box, clipBox, type Image, type Mesh, type PosedCamera, type Random, type Size } from '@viewsphere/core';
import { checkImageSize, clamp } from '@viewsphere/core/internal';
import { createRasteriser } from '@viewsphere/geometry';
import type { Colour } from './colour.ts';

/** The colour of a point on a mesh. */
export type Shader = (x: number, y: number, z: number, triangle: number) => Colour;

/** An RGB picture to paint on. Shapes get smooth edges. */
export class Canvas implements Size {
  readonly width: number;
  readonly height: number;
  readonly #rgb: Float32Array;

  constructor(size: Size) {
    checkImageSize(size);
    [this.width, this.height] = [size.width, size.height];
    this.#rgb = new Float32Array(3 * size.width * size.height);
  }

  copy(): Canvas {
    const copy = new Canvas(this);
    copy.#rgb.set(this.#rgb);
    return copy;
  }

  /** The nearest pixel. */
  colourAt(x: number, y: number): Colour {
    const at = 3 * (clamp(Math.floor(y), 0, this.height - 1) * this.width + clamp(Math.floor(x), 0, this.width - 1));
    return [this.#rgb[at], this.#rgb[at + 1], this.#rgb[at + 2]];
  }

  #blend(x: number, y: number, colour: Colour, cover: number): void {
    const at = 3 * (y * this.width + x);
    const share = Math.min(cover, 1) * (colour.length > 3 ? colour[3] : 1);
    for (let channel = 0; channel < 3; channel++)
      this.#rgb[at + channel] += share * (colour[channel] - this.#rgb[at + channel]);
  }

  #pixelsOf(box: Box): [left: number, top: number, right: number, bottom: number] {
    const [x, y, width, height] = clipBox(box, this);
    return [Math.floor(x), Math.floor(y), Math.ceil(x + width), Math.ceil(y + height)];
  }

  /** Paints every pixel, by its middle. */
  fill(colourAt: (x: number, y: number) => Colour): void {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) this.#blend(x, y, colourAt(x + 0.5, y + 0.5), 1);
    }
  }

  /** `lean` moves each row sideways by that much for each pixel down. */
  rectangle([x, y, width, height]: Box, colour: Colour, lean = 0): void {
    for (let row = Math.max(0, Math.floor(y)); row < Math.min(this.height, y + height); row++) {
      const down = Math.min(row + 1, y + height) - Math.max(row, y);
      const left = x + lean * (row + 0.5 - y);
      for (let column = Math.max(0, Math.floor(left)); column < Math.min(this.width, left + width); column++) {
        this.#blend(column, row, colour, down * (Math.min(column + 1, left + width) - Math.max(column, left)));
      }
    }
  }

  disc(x: number, y: number, radius: number, colour: Colour): void {
    const [left, top, right, bottom] = this.#pixelsOf([x - radius - 1, y - radius - 1, 2 * radius + 2, 2 * radius + 2]);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        const cover = radius + 0.5 - Math.sqrt((column + 0.5 - x) ** 2 + (row + 0.5 - y) ** 2);
        if (cover > 0) this.#blend(column, row, colour, cover);
      }
    }
  }

  /** Paints the part of a mesh that lies within `box`, with four samples to a pixel. */
  mesh(mesh: Mesh, camera: PosedCamera, box: Box, shade: Shader): void {
    const [left, top, right, bottom] = this.#pixelsOf(box);
    if (right <= left || bottom <= top) return;
    const { points, triangles, width } = createRasteriser(mesh).render({
      pose: camera.pose,
      focalPixels: 2 * camera.focalPixels,
      centre: [2 * (camera.centre[0] - left), 2 * (camera.centre[1] - top)],
      width: 2 * (right - left),
      height: 2 * (bottom - top),
    });
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        let [red, green, blue, cover] = [0, 0, 0, 0];
        for (let sample = 0; sample < 4; sample++) {
          const at = (2 * (y - top) + (sample >> 1)) * width + 2 * (x - left) + (sample & 1);
          if (triangles[at] < 0) continue;
          const colour = shade(points[3 * at], points[3 * at + 1], points[3 * at + 2], triangles[at]);
          const opacity = colour.length > 3 ? colour[3] : 1;
          red += opacity * colour[0];
          green += opacity * colour[1];
          blue += opacity * colour[2];
          cover += opacity;
        }
        if (cover > 0) this.#blend(x, y, [red / cover, green / cover, blue / cover], cover / 4);
      }
    }
  }

  /** Smears each row over `length` pixels, as a camera that pans does. */
  smear(length: number): void {
    const sharp = this.#rgb.slice();
    for (let at = 0; at < sharp.length; at++) {
      const x = Math.floor(at / 3) % this.width;
      let total = 0;
      for (let i = 0; i < length; i++) total += sharp[at + 3 * (clamp(x + i - (length >> 1), 0, this.width - 1) - x)];
      this.#rgb[at] = total / length;
    }
  }

  /** RGBA bytes, with sensor noise of the given standard deviation in grey levels. */
  toImage(noise: number, random: Random): Image {
    const data = new Uint8ClampedArray(4 * this.width * this.height).fill(255);
    for (let pixel = 0; 4 * pixel < data.length; pixel++) {
      const grain = noise && (random.next() - 0.5) * Math.sqrt(12) * noise;
      for (let channel = 0; channel < 3; channel++) data[4 * pixel + channel] = this.#rgb[3 * pixel + channel] + grain;
    }
    return { data, width: this.width, height: this.height };
  }
}
