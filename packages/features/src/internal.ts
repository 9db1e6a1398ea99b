// For the class detector and the tracker. It may change in any release.
export { createDaisy } from './dense/daisy.ts';
export { type ColourGrid, colourOdds, colourShares, sampleColours } from './foreground/colours.ts';
export { createPicture, type Picture, pictureOf, warpFinely } from './motion/picture.ts';
export { findWarpedPatches, type WarpedPatches } from './motion/warped-patches.ts';
