// Prints frames of rendered traffic as JSON. Tests run it as a process, as rendering is ten times slower in jest's sandbox.

import { toGrey } from '@viewsphere/kernels';
import { createTraffic } from '@viewsphere/scenes';

const { count, framesPerSecond, ...options } = JSON.parse(process.argv[2]);
const traffic = createTraffic(1, options);
const frames = Array.from({ length: count }, (_, i) => {
  const timeSeconds = i / framesPerSecond;
  const { image, cars } = traffic.frameAt(timeSeconds);
  return { cars, timeSeconds, ground: traffic.ground, grey: Buffer.from(toGrey(image).data).toString('base64') };
});
console.log(JSON.stringify(frames));
