import { RULES } from '../rules/registry.js';
import { Dispatcher } from './dispatcher.js';

/** The rules of a run: all that are on by default, and those in `optedIn`, which the config turns on somewhere. */
export class RuleSet extends Dispatcher {
  constructor(optedIn: readonly string[] = []) {
    super(RULES.filter(({ id, severity }) => severity !== 'off' || optedIn.includes(id)));
  }
}
