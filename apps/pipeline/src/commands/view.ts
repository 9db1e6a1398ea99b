import type { Command } from 'commander';
import { print, say } from '../shell/messages.ts';
import { addExamples, forceOption, wholeNumberParser } from '../shell/options.ts';
import { exportSite } from '../viewer/export-site.ts';
import { openBrowser } from '../viewer/open-browser.ts';
import { serve } from '../viewer/server.ts';
import { gatherSite } from '../viewer/site.ts';

interface ViewOptions {
  readonly port?: number;
  readonly open: boolean;
  readonly export?: string;
  readonly force?: boolean;
}

async function view(models: readonly string[], options: ViewOptions): Promise<void> {
  const site = gatherSite(models);
  if (options.export !== undefined) {
    exportSite(site, options.export, { inputs: models, force: options.force });
    return say(`Wrote the viewer to ${options.export}. Put it on any HTTPS host.`);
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
    .addOption(forceOption())
    .action(view);
  addExamples(command, 'view', 'view chair.vsm bottle.vsm --port 8080', 'view bottle.vsm --export site');
}
