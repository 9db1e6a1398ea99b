import { paintShapes } from '../images/paint.ts';
import { drawGround } from './ground.ts';

const image = { data: new Uint8Array(400 * 400), width: 400, height: 400 };
// From 20 m straight above (100, 200), with north at the top: the map is then the image, shrunk by its margin.
const scene = {
  camera: { focalPixels: 400, centre: [200, 200] },
  cameraFromGround: { rotation: [1, 0, 0, 0, -1, 0, 0, 0, -1], translation: [-100, 200, 20] },
};

test('a footprint lies at its position, with its front and its speed towards its heading', async () => {
  const car = { id: 0, size: [2, 1.5, 4], ground: { position: [97, 205], heading: 90, speed: 8 } };
  const { data } = await paintShapes(image, drawGround([car], image, { scene, inset: [0, 0, 400, 400] }));
  const colourAt = (east, north) => {
    const [x, y] = [east, -north].map((metres) => Math.floor(200 + (metres * 400) / 21.6));
    const [red, , blue] = data.subarray(3 * (400 * y + x));
    return blue > 180 ? 'body' : red > 150 ? 'front' : 'ground';
  };
  const along = [-5.5, -4.5, -1.5, 2.5, 3.5].map((east) => colourAt(east, 5));
  expect([...along, colourAt(-3, 6.5), colourAt(-3, -5)]).toEqual([
    'ground',
    'body',
    'body',
    'front',
    'ground',
    'ground',
    'ground',
  ]);
});

test('without a ground there is no map', () => {
  expect(drawGround([{ box: [0, 0, 9, 9] }], image)).toBe('');
});
