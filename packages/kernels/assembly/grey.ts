export { colourToGrey } from './pixels/luma';
