export { colourToChroma } from './planes/chroma';
export { halve } from './planes/halve';
export { warp } from './planes/warp';
