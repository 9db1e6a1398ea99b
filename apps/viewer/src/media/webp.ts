// Browsers differ in whether they turn a WebP by its EXIF orientation, so the page takes that block out and does it.

const HEADER_BYTES = 12;
const CHUNK_HEADER_BYTES = 8;
/** Where the extended header's flags are, and the one that announces an EXIF block. */
const FLAGS_OFFSET = 20;
const EXIF_FLAG = 0x08;

const textOf = (bytes: Uint8Array, at: number, length: number): string =>
  String.fromCharCode(...bytes.subarray(at, at + length));

/** For a WebP with an EXIF block: the file with that block disabled, and the block as a TIFF. */
export async function splitWebpExif(file: Blob): Promise<{ image: Blob; exif: Uint8Array } | undefined> {
  if ((await file.slice(8, 16).text()) !== 'WEBPVP8X') return undefined;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const view = new DataView(bytes.buffer);
  for (let at = HEADER_BYTES; at + CHUNK_HEADER_BYTES <= bytes.length; ) {
    const [start, length] = [at + CHUNK_HEADER_BYTES, view.getUint32(at + 4, true)];
    if (textOf(bytes, at, 4) === 'EXIF') {
      // Decoders pass over a chunk whose name they do not know.
      bytes.set(new TextEncoder().encode('JUNK'), at);
      bytes[FLAGS_OFFSET] &= ~EXIF_FLAG;
      // Some writers keep the prefix that the block has in a JPEG.
      const prefix = textOf(bytes, start, 6) === 'Exif\0\0' ? 6 : 0;
      return { image: new Blob([bytes]), exif: bytes.slice(start + prefix, start + length) };
    }
    at = start + length + (length % 2);
  }
  return undefined;
}
