import type { Image } from './image.ts';

/** The colour of a grey image as video stores it (4:2:0): planes of ⌈width / 2⌉ × ⌈height / 2⌉ bytes, 128 for none. */
export interface Chroma {
  readonly u: Uint8Array;
  readonly v: Uint8Array;
}

/** Any image. A decoder can pass its luma as `data` and its colour as `chroma`, and so skip the conversion to RGB. */
export interface Frame extends Image {
  readonly chroma?: Chroma;
}
