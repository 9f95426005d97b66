/** Kept equal to package.json by a test. Importing that file would put all of it into the bundles. */
export const VERSION = '0.3.0';
