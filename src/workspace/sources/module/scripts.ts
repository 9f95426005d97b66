/** The scripts that import a module, by their file names in a bundle's folder. */
export const SCRIPTS = { javascript: 'list-tools.cjs', python: 'list_tools.py' };
