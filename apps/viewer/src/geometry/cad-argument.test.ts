import { execFileSync } from 'node:child_process';
import { cadArgument } from './cad-argument.ts';

test.each(['car.glb', 'my car (2).obj', "Jo's car.obj", 'a$HOME`pwd`"\\.obj', "it's 100%; ok!.stl", '椅子 *.ply'])(
  'a shell hands %s on as one argument',
  (name) => {
    const script = `printf '%s\\n' ${cadArgument(name, { up: 'z', front: '-y' })}`;
    expect(execFileSync('sh', ['-c', script], { encoding: 'utf8' })).toBe(`--cad\n${name},up=z,front=-y\n`);
  },
);
