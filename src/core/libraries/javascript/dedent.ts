import dedent from 'dedent';
import { joinAsText, newText } from '../../code/interpret/collections.js';
import { stringIn, writtenMember } from '../../code/interpret/value.js';
import { templateParts } from '../../code/languages/javascript/strings.js';
import { exportedFunction, type Library } from '../library.js';

/** A tag that removes the indentation of long descriptions. */
export const dedentPackage: Library = {
  id: 'dedent',
  modules: ['dedent'],
  exports: {
    default: exportedFunction((args, { interpreter }) => {
      const raw = writtenMember(args.keywords, 'raw');
      const joined = joinAsText(
        args.node,
        raw ? templateParts(args, interpreter, raw) : args.values,
        interpreter,
      );
      const text = stringIn(joined);
      if (text === undefined) return joined;
      // Its releases handle all other escapes differently.
      const isSettled = !/\\(?!`)/.test(text) && (raw !== undefined || !text.includes('\\'));
      return isSettled ? newText(args.node, [dedent(text.replaceAll('\\`', '`'))], interpreter) : undefined;
    }),
  },
};
