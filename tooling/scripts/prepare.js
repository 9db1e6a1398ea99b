// npm runs this when it installs from git, where nothing is built yet. pnpm runs it on every install and pack in the
// workspace, which `setUp` itself starts, so there it must do nothing.
import { setUp } from './workspace.js';

if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) setUp();
