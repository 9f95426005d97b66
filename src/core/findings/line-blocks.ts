import { Lines } from '../model/lines.js';

/** A line of YAML or code, as a node in the tree of indentation. */
export interface LineBlock {
  first: number;
  last: number;
  /** The line that opens the enclosing block. */
  parent: number | undefined;
}

/** For each line, by its number, the block that it opens. A blank or comment line has that of the next line. */
export function lineBlocks(lines: Lines): (LineBlock | undefined)[] {
  const blocks: (LineBlock | undefined)[] = [undefined];
  const open: { block: LineBlock; depth: number }[] = [];
  for (let number = 1; number <= lines.count; number++) {
    const line = lines.textOf(number);
    if (/^\s*(#|\/\/|\/\*.*\*\/\s*$|$)/.test(line)) continue;
    // YAML allows list items at the same indentation as their key, so an item counts as half a level deeper.
    const depth = line.search(/\S/) + (/^\s*-(\s|$)/.test(line) ? 0.5 : 0);
    while ((open.at(-1)?.depth ?? -1) >= depth) open.pop();
    const block = { first: number, last: number, parent: open.at(-1)?.block.first };
    for (const outer of open) outer.block.last = number;
    open.push({ block, depth });
    while (blocks.length <= number) blocks.push(block);
  }
  return blocks;
}
