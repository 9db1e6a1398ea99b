// What the tests of pages built on the web packages share. It is used only by tests, so it is not compiled.

/** Gives a function that counts the frames and bitmaps that the page has taken from videos since, and not closed. */
export async function countOpenFrames(page) {
  await page.evaluate(() => {
    const taken = new Set();
    const keep = (frame) => taken.add(frame) && frame;
    window.VideoFrame = new Proxy(VideoFrame, { construct: (Frame, args) => keep(new Frame(...args)) });
    const { transferToImageBitmap } = OffscreenCanvas.prototype;
    OffscreenCanvas.prototype.transferToImageBitmap = function () {
      return keep(transferToImageBitmap.call(this));
    };
    // Closing either kind leaves it with no size.
    window.openFrames = () =>
      taken.size === 0 ? 'none taken' : [...taken].filter((one) => one.width || one.codedWidth).length;
  });
  return () => page.evaluate(() => window.openFrames());
}
