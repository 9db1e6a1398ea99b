// Uncompressed Windows bitmaps, which sharp does not read: 1, 4 or 8 bits with a palette, or 24 or 32 bits as BGR.

import { type Image, InputError } from '@viewsphere/core';
import { checkImageSize } from '@viewsphere/core/internal';

const FILE_HEADER_BYTES = 14;
const INFO_HEADER_BYTES = 40;
const PLAIN = 0;
const BIT_FIELDS = 3;
const BGR_RED_MASK = 0xff0000;

export const isBmp = (bytes: Buffer): boolean => bytes.toString('latin1', 0, 2) === 'BM';

/** Gives RGB. */
export function decodeBmp(bytes: Buffer): Image {
  if (bytes.length < FILE_HEADER_BYTES + INFO_HEADER_BYTES + 4) throw new InputError('the image is cut short');
  const [pixelsAt, headerBytes, width, signedHeight] = [10, 14, 18, 22].map((at) => bytes.readInt32LE(at));
  const bits = bytes.readUInt16LE(28);
  const compression = bytes.readUInt32LE(30);
  const isBgrFields = compression === BIT_FIELDS && bits === 32 && bytes.readUInt32LE(54) === BGR_RED_MASK;
  if (headerBytes < INFO_HEADER_BYTES || ![1, 4, 8, 24, 32].includes(bits) || !(compression === PLAIN || isBgrFields)) {
    throw new InputError('compressed, 16-bit and OS/2 BMP files cannot be read: save it as PNG');
  }
  const height = Math.abs(signedHeight);
  checkImageSize({ width, height });
  const rowBytes = Math.ceil((width * bits) / 32) * 4;
  if (pixelsAt < 0 || pixelsAt + rowBytes * height > bytes.length) throw new InputError('the image is cut short');

  const paletteAt = FILE_HEADER_BYTES + headerBytes;
  const data = new Uint8Array(width * height * 3);
  for (let y = 0, to = 0; y < height; y++) {
    const row = pixelsAt + rowBytes * (signedHeight < 0 ? y : height - 1 - y);
    for (let x = 0; x < width; x++) {
      let from = row + ((x * bits) >> 3);
      if (bits <= 8) from = paletteAt + 4 * ((bytes[from] >> (8 - bits - ((x * bits) & 7))) & ((1 << bits) - 1));
      data[to++] = bytes[from + 2];
      data[to++] = bytes[from + 1];
      data[to++] = bytes[from];
    }
  }
  return { data, width, height };
}
