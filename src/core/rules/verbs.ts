import { words } from '../model/text.js';

/** What a verb says about a tool. `other` is a verb that does not settle whether anything changes. */
export type Action = 'read' | 'write' | 'delete' | 'other';

const VERBS: Record<Action, string> = {
  read: `get list search find fetch read describe show view lookup retrieve inspect count check validate verify
    preview simulate estimate explain compare browse query can`,
  write: `create update set write edit modify insert upsert save rename move remove send upload publish deploy
    install uninstall kill terminate restart cancel revoke patch replace`,
  delete: 'delete destroy drop purge erase wipe',
  other: `add run execute start stop open close generate analyze download resolve manage apply merge submit enable
    disable convert extract take select switch connect navigate click wait initiate prepare complete
    approve reject assign fork`,
};

const ACTIONS = new Map(
  Object.entries(VERBS).flatMap(([action, verbs]) => words(verbs).map((verb) => [verb, action as Action])),
);

/** For an English verb in lower case, such as "delete". */
export function actionOf(word: string | undefined): Action | undefined {
  return word === undefined ? undefined : ACTIONS.get(word);
}

/** The words of a name in lower case, whether it is written as "list_orders", "list-orders" or "listOrders". */
export function wordsOfName(name: string): string[] {
  return name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean);
}

/** The first verb in a tool's name. Words before it are a prefix, as in "shop_list_orders". */
export function verbOf(name: string): string | undefined {
  return wordsOfName(name).find((word) => ACTIONS.has(word));
}

/** Whether a name says that the tool only reads, as "get_user" does and "get_or_create_user" does not. */
export function seemsToRead(name: string): boolean {
  const actions = wordsOfName(name).flatMap((word) => actionOf(word) ?? []);
  return actions[0] === 'read' && !actions.includes('write') && !actions.includes('delete');
}
