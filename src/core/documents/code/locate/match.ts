import { childrenOf, textOf } from '../syntax/query.js';
import type { Node } from '../syntax/tree.js';
import type { Definition } from './definition.js';
import { fieldIn, type Shape } from './fields.js';
import type { Resolver } from './resolver.js';
import type { Shapes } from './shapes.js';

/** What a source said about a tool, which its code must bear out. */
export interface Wanted {
  name: string;
  description: string;
  parameters: string[];
}

export interface Match {
  definition: Definition;
  /** The objects that its parameters may be in. */
  shapes: Shape[];
  isDescribedAlike: boolean;
  /** Of several matches, the highest wins. */
  score: number;
}

const SHORTEST_TELLING_TEXT = 12;

/** Compares code with a listed tool. Undefined where too little agrees, since a name alone may be a namesake's. */
export function matchOf(
  definition: Definition,
  wanted: Wanted,
  { resolver, shapes: finder, isNamed }: { resolver: Resolver; shapes: Shapes; isNamed: boolean },
): Match | undefined {
  const foundIn = (shapes: Shape[]): number =>
    wanted.parameters.filter((name) => shapes.some((shape) => fieldIn(shape, name))).length;
  const own = finder.of(definition.inputs);
  const declared = foundIn(own) < wanted.parameters.length ? [...own, ...finder.of(definition.added())] : own;
  const signatures = (): Shape[] =>
    definition.functions.flatMap((each) => {
      const node = resolver.follow(each);
      if (node.kind === 'function') return finder.ofSignature(node);
      return resolver.code.fileOf(node).language === 'javascript' ? [] : finder.of([node]);
    });
  const shapes = foundIn(declared) > 0 ? declared : signatures();
  const share = foundIn(shapes) / Math.max(wanted.parameters.length, 1);

  const listed = squeezed(wanted.description);
  const texts = definition.texts.flatMap((node) => textsIn(node, resolver)).map(squeezed);
  const likeness = Math.max(0, ...texts.map((text) => (text === wanted.name ? 0 : likenessOf(text, listed))));
  const isDescribedAlike = likeness > 0;

  const hasOtherWords =
    listed !== '' &&
    !isDescribedAlike &&
    definition.texts.some((node) => resolver.stringOf(node)?.includes(' '));
  const hasOtherFields = share < 0.5 && wanted.parameters.length > 0 && declared.length + shapes.length > 0;
  const isSure = isNamed
    ? isDescribedAlike ||
      (definition.isMarked && !hasOtherFields && !(hasOtherWords && share <= 0.5)) ||
      (share === 1 && !hasOtherWords && definition.owner.kind === 'function')
    : likeness >= 0.5 && !hasOtherFields && (definition.isMarked || share === 1);
  // A catalogue that copies the tools may have every parameter, even those that a wrapper adds, but no marker.
  const score = Number(definition.isMarked) * 5 + share * 4 + Number(isDescribedAlike) * 3 + likeness * 2;
  return isSure ? { definition, shapes, isDescribedAlike, score } : undefined;
}

function squeezed(text: string): string {
  return text.replace(/\\[nt]|[\s\\]+/g, '');
}

/** From 0 to 1: how much of the longer text the shorter one is, if that one holds it. */
function likenessOf(written: string, listed: string): number {
  const [short, long] = written.length < listed.length ? [written, listed] : [listed, written];
  if (short === long) return Number(short !== '');
  // A docstring goes on after the description, with its sections on the arguments.
  if (short === listed && short !== '' && long.startsWith(short)) return 0.9;
  return short.length >= SHORTEST_TELLING_TEXT && long.includes(short) ? short.length / long.length : 0;
}

/** A text whole if it is known, or else its pieces. */
function textsIn(reference: Node, resolver: Resolver): string[] {
  const whole = resolver.stringOf(reference);
  const piecesOf = (node: Node): string[] => [textOf(node) ?? childrenOf(node).flatMap(piecesOf)].flat();
  return whole === undefined ? piecesOf(resolver.follow(reference)) : [whole];
}
