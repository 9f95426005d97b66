import type { LanguageId } from '../syntax/tree.js';
import { GoModules } from './go-modules.js';
import { JavaScriptModules } from './javascript-modules.js';
import { CodeProject, type CodeHost, type ModuleSystem } from './project.js';
import { PythonModules } from './python-modules.js';

const MODULE_SYSTEMS: Record<LanguageId, new (host: CodeHost) => ModuleSystem> = {
  javascript: JavaScriptModules,
  python: PythonModules,
  go: GoModules,
};

export function projectOf(language: LanguageId, host: CodeHost): CodeProject {
  return new CodeProject(host, new MODULE_SYSTEMS[language](host));
}
