import { join } from 'node:path';
import { InputError } from '@viewsphere/core';
import { isFile, writeFileAtomically } from '@viewsphere/io/internal/node';
import type { Command } from 'commander';
import { print, say } from '../shell/messages.ts';
import { addExamples, wholeNumberParser } from '../shell/options.ts';
import { openBrowser } from '../viewer/open-browser.ts';
import { serve } from '../viewer/server.ts';
import { gatherSite } from '../viewer/site.ts';

interface ViewOptions {
  readonly port?: number;
  readonly open: boolean;
  readonly export?: string;
}

async function view(models: readonly string[], options: ViewOptions): Promise<void> {
  const site = gatherSite(models);
  if (options.export !== undefined) {
    const folder = options.export;
    if (isFile(join(folder, 'index.html')) && !isFile(join(folder, 'models.json'))) {
      throw new InputError(`${folder} holds another site: choose an empty folder`);
    }
    for (const [path, bytes] of site) writeFileAtomically(join(folder, path), bytes);
    return say(`Wrote the viewer to ${folder}. Put it on any HTTPS host.`);
  }
  const address = await serve(site, options.port);
  print(address);
  say('The viewer is running at that address. Press Ctrl+C to stop it.');
  if (options.open) openBrowser(address);
}

export function define(command: Command): void {
  command
    .description('Opens the viewer in a browser: detect, learn and track, look at the geometry, and label photos.')
    .argument('[model...]', 'models to offer beside the shipped ones')
    .option('--port <number>', 'the port on this machine (default: 4360, or a free one)', wholeNumberParser(0, 65_535))
    .option('--no-open', 'only print the address')
    .option('--export <folder>', 'write it as a static site, with the models, instead of serving it')
    .action(view);
  addExamples(command, 'view', 'view chair.vsm bottle.vsm --port 8080', 'view bottle.vsm --export site');
}
