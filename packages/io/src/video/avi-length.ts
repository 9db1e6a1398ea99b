/** Enough for the main header, which comes first. */
export const AVI_HEADER_BYTES = 52;

/**
 * The length that an AVI file states, if it is one and was finished. AVI has no time stamps, so ffmpeg passes over
 * missing frames in silence, and it shortens the duration that it reports to fit the file.
 */
export function statedAviSeconds(start: Buffer): number | undefined {
  const isAvi = start.length >= AVI_HEADER_BYTES && /^RIFF.{4}AVI .{12}avih/s.test(start.toString('latin1'));
  if (!isAvi || start.readInt32LE(4) === -1) return undefined;
  const [microsecondsPerFrame, frames] = [start.readUInt32LE(32), start.readUInt32LE(48)];
  return (microsecondsPerFrame * frames) / 1e6;
}
