// Applies the pending changesets. Changesets does not see the root package, so it takes the version of the others.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { manifest, root, run } from './workspace.js';

run('changeset version');
const { version } = JSON.parse(readFileSync(join(root, 'packages/core/package.json'), 'utf8'));
writeFileSync(join(root, 'package.json'), `${JSON.stringify({ ...manifest, version }, null, 2)}\n`);
