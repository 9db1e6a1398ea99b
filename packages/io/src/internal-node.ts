// For the command. It may change in any release.
export { listFolder } from './files/list-files.ts';
export { type Input, listInputs } from './files/list-inputs.ts';
export { isFile, isFolder, lookAt, readBytes, readEnd, readStart } from './files/read-file.ts';
export { recogniseFile } from './files/recognise-file.ts';
export { checkOutput, hiddenBeside, writeFileAtomically } from './files/write-file.ts';
export { renderSvg } from './images/paint.ts';
export { loadSharp, sharpFromPixels } from './images/sharp.ts';
export { imageFormatOf } from './images/write-image.ts';
export { cocoCategoryNames } from './results/coco-results.ts';
export type { FoundBox, FoundBoxes } from './results/found-box.ts';
export { readFoundBoxes } from './results/read-found-boxes.ts';
