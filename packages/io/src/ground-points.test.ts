import { parseGroundPoints } from './ground-points.ts';

const POINTS = [
  { pixel: [10, 200.5], position: [-3.5, 12] },
  { pixel: [300, 180], position: [500123.25, 0] },
];

test.each([
  '10,200.5,-3.5,12\n300,180,500123.25,0',
  '\uFEFFx,y,east,north\r\n10, 200.5, -3.5, 12\r\n\r\n300,180,500123.25,0\r\n',
  'Survey of 3 May;;;;\nName;North (m);East (m);X;Y\nkerb;12;-3,5;10;200,5\n2nd post;0;500123,25;300;180\n;;;;',
  'x y east north\n10  200.5  -3.5  12\n300 180 500123.25 0',
  '10\t200.5\t-3.5 m\t12 m\n300\t180\t500123.25\t0',
])('%j is read as the same points', async (text) => {
  expect(await parseGroundPoints(new TextEncoder().encode(text))).toEqual(POINTS);
});

test.each([
  ['x,y,lat,lon\n1,2,51.5,0.1', /headings must be/],
  ['x,y,east,north\n1,2,3,5,4', /row 2: it has too many cells/],
  ['1,2,3,4\n1,2,3', /row 2: north is missing/],
  ['1,2,"1,234",4', /thousands/],
  ['1,2,"512,345",4', /thousands/],
  ['hello', /rows of x,y,east,north/],
])('%j is refused', (text, message) => expect(parseGroundPoints(text)).rejects.toThrow(message));
