/** The scripts that import a module, by the names under which they lie in a bundle's folder. */
export const SCRIPTS = { javascript: 'list-tools.cjs', python: 'list_tools.py' };
