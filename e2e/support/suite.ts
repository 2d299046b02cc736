import { test } from '@playwright/test';

export const DIST = process.env.LOCKSTEP_DIST ?? 'dist';
export const IS_LONG = Boolean(process.env.LOCKSTEP_LONG);

/** Call in a test, a group or a file. */
export const onlyIfLong = () => test.skip(!IS_LONG, 'Run `npm run test:long`.');
