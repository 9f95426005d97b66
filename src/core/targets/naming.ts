import { memoise } from '../model/collections.js';
import type { Evidence } from '../model/fact.js';

/** How a client makes the name that the model sees from the names of the server and the tool. */
export interface Naming {
  /** With `{server}` for the server's name. */
  prefix: string;
  /** A start of the prefix that is omitted if the server's name has it already. */
  notDoubled?: string;
  /** The server's name is cut to this length. */
  serverLength?: number;
  /** The inside of a character class. Any other character becomes `_`. */
  characters: string;
  /** A longer name is truncated at the end or in the middle. A hash at the end keeps names distinct. */
  cut?: { to: number; at: 'end' | 'middle' | 'hash' };
  evidence: Evidence;
}

/**
 * A placeholder for an unknown server name. No name is shorter, so a tool name that is too long with it is always too
 * long.
 */
const SHORTEST_SERVER = 'x';

export function prefixOf(
  { prefix, serverLength, notDoubled = '' }: Naming,
  server = SHORTEST_SERVER,
): string {
  const whole = prefix.replace('{server}', () => server.slice(0, serverLength));
  return whole.startsWith(notDoubled.repeat(2)) ? whole.slice(notDoubled.length) : whole;
}

const replacedBy = memoise(({ characters }: Naming) => new RegExp(`[^${characters}]`, 'g'));

/** The name that the model sees. Undefined if it ends in a hash. */
export function sentName(naming: Naming, name: string, server: string | undefined): string | undefined {
  const whole = `${prefixOf(naming, server)}${name}`.replace(replacedBy(naming), '_');
  const { cut } = naming;
  if (!cut || whole.length <= cut.to) return whole;
  if (cut.at === 'hash') return undefined;
  const half = (cut.to - '...'.length) / 2;
  return cut.at === 'end' ? whole.slice(0, cut.to) : `${whole.slice(0, half)}...${whole.slice(-half)}`;
}
