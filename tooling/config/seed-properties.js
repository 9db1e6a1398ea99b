import { configureGlobal } from 'fast-check';

// Property tests draw the same cases on every run, so a failure can be repeated.
configureGlobal({ seed: 2010 });
