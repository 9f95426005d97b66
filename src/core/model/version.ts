/** Kept equal to package.json by a test. Importing that file would put all of it into the bundles. */
export const VERSION = '0.2.0';
